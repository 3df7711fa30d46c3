// The picture of a graph and its colours, for a file or a replay.
#pragma once

#include <string>
#include <vector>

#include "classics/colouring/graph.hpp"
#include "classics/colouring/layout.hpp"
#include "picture/grid.hpp"

namespace queens::classics::colouring {

inline constexpr picture::Style kEdgeStroke{.stroke = picture::kQuiet, .width = 0.05};

class Drawing {
 public:
  /// Lays the graph out. Throws as require_drawable() does.
  explicit Drawing(const Graph& graph);

  /// The edges and the vertices, without colours. The names are its captions.
  [[nodiscard]] picture::Ground ground() const;
  /// A vertex in its colour, with its name, and the colour's number on a badge of `ink`.
  [[nodiscard]] picture::Shape painted(int vertex, int colour,
                                       std::string_view ink = picture::kInk) const;
  /// The colour's number alone, where painted() has it.
  [[nodiscard]] picture::Shape badge(int vertex, int colour, std::string_view ink) const;
  /// A ring round a vertex.
  [[nodiscard]] picture::Shape halo(int vertex, const picture::Style& style) const {
    return body(vertex, 0.1, style);
  }
  /// From rim to rim. The two must be neighbours, or the same vertex, which gives a loop.
  [[nodiscard]] picture::Shape edge(int one, int other, const picture::Style& style) const;

 private:
  /// A name, as it fits in a vertex.
  struct Caption {
    std::vector<std::string> lines;
    picture::Lettering lettering;
  };

  [[nodiscard]] picture::Shape body(int vertex, double growth, const picture::Style& style) const;
  [[nodiscard]] picture::Shape name(int vertex) const;
  [[nodiscard]] picture::Shape curve(const Layout::Edge& edge, const picture::Style& style) const;

  std::vector<Caption> captions_;
  Layout layout_;
};

/// Pale enough for a name to be read on it. The fills repeat; the numbers tell colours apart.
std::string_view fill_for(int colour);

/// A whole SVG file.
std::string draw_colouring(const Graph& graph, const Colouring& colouring, Language language);

}  // namespace queens::classics::colouring
