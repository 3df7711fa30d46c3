// A graph on paper: no two vertices overlap, and no edge touches a vertex but its own two.
#pragma once

#include <vector>

#include "classics/colouring/geometry.hpp"
#include "classics/common/adjacency.hpp"

namespace queens::classics::colouring {

/// A vertex is a disc, stretched sideways to hold its name: all that is this near to its spine.
inline constexpr double kVertexRadius = 0.5;
/// What is kept free round a vertex. Its colour's badge and its halo are drawn there.
inline constexpr double kVertexMargin = 0.2;

struct Layout {
  struct Vertex {
    Point centre{};
    double stretch = 0;  ///< Half the length of its spine.

    [[nodiscard]] Segment spine() const {
      return {centre - Point{stretch, 0}, centre + Point{stretch, 0}};
    }
  };

  struct Edge {
    int one = 0;  ///< The lower of its vertices.
    int other = 0;
    double bend = 0;  ///< How far it bows to one side, as a share of its length.
  };

  /// The control point of an edge's parabola.
  [[nodiscard]] Point control_of(const Edge& edge) const;

  std::vector<Vertex> vertices{};
  std::vector<Edge> edges{};
  picture::Frame frame{};
};

/// Where the vertices of a connected graph go, before they have sizes. Edges are about one unit
/// long, and no two points are the same. They depend on nothing but the graph.
std::vector<Point> place_vertices(const Adjacency& graph);

/// `stretches` has one for each vertex.
Layout lay_out(const Adjacency& graph, const std::vector<double>& stretches);

}  // namespace queens::classics::colouring
