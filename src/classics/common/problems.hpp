// The four classic problems, and their answers. Everything counts from 0.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <queens/types.hpp>

#include "base/decimal.hpp"

namespace queens::classics {

/// Each vertex's neighbours, ascending, and never itself.
using Graph = std::vector<std::vector<int>>;
/// Each vertex's colour.
using Colouring = std::vector<int>;

/// Edges may be repeated, in either direction. Loops are left out.
Graph graph_of(int vertices, const std::vector<std::pair<int, int>>& edges);

/// The graph on these vertices, numbered as they are listed.
Graph subgraph(const Graph& graph, const std::vector<int>& vertices);

struct SubsetSum {
  std::vector<Wide> amounts;
  Wide lowest = 0;  ///< Of the totals that match.
  Wide highest = 0;
  bool distinct = false;  ///< Equal amounts can't be told apart.
};
/// Which of the amounts, ascending. It is never empty.
using Subset = std::vector<int>;

struct KnightsBoard {
  int rows = 0;
  int columns = 0;
  std::optional<Square> start{};
  bool closed = false;

  [[nodiscard]] int squares() const { return rows * columns; }
};
using Tour = std::vector<Square>;

struct Maze {
  int rows = 0;
  int columns = 0;
  std::vector<bool> open{};  ///< Row by row.
  Square from{};
  Square to{};

  [[nodiscard]] bool contains(Square at) const {
    return at.row >= 0 && at.row < rows && at.column >= 0 && at.column < columns;
  }
  [[nodiscard]] std::size_t index_of(Square at) const {
    return (static_cast<std::size_t>(at.row) * columns) + at.column;
  }
};
/// Moves, as D, L, R and U.
using Path = std::string;

}  // namespace queens::classics
