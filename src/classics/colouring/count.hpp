// Counting a graph's colourings without visiting each.
#pragma once

#include "classics/common/adjacency.hpp"
#include "classics/common/big_count.hpp"

namespace queens::classics::colouring {

/// There must be at least one. It may throw Budget::Exhausted.
BigCount count_colourings(const Adjacency& graph, int colours, Budget& budget);

}  // namespace queens::classics::colouring
