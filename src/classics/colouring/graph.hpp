// A graph, as a DIMACS .col file or as a list of edges between names.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "classics/common/problems.hpp"

namespace queens::formats {

inline constexpr int kMaxVertices = 1'000'000;
inline constexpr std::size_t kMaxEdges = 20'000'000;

struct GraphFile {
  struct Loop {
    int vertex;
    std::size_t line;
  };

  classics::Graph graph{};
  std::vector<std::string> names{};  ///< None in DIMACS, where vertices count from 1.
  std::optional<Loop> loop{};        ///< The first. The graph has none of them.
  std::string doubt{};               ///< A warning, if the file may be cut short or misread.

  [[nodiscard]] std::string name(int vertex) const {
    return names.empty() ? std::to_string(vertex + 1) : names[vertex];
  }
};

/// Throws ReadError.
GraphFile read_graph(std::string bytes);

}  // namespace queens::formats
