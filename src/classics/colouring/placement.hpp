// Where the vertices of a connected graph go, as points. layout.hpp gives them their sizes.
#pragma once

#include <vector>

#include "classics/colouring/geometry.hpp"
#include "classics/common/adjacency.hpp"

namespace queens::classics::colouring {

/// Edges are about one unit long, and no two points are the same. They depend on nothing but the
/// graph.
std::vector<Point> place_vertices(const Adjacency& graph);

}  // namespace queens::classics::colouring
