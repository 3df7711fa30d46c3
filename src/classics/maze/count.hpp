// Counting the paths through a maze without walking each.
#pragma once

#include "classics/common/big_count.hpp"
#include "classics/maze/grid.hpp"

namespace queens::classics::maze {

/// It may throw Budget::Exhausted.
BigCount count_paths(const Grid& grid, bool only_shortest, Budget& budget);

}  // namespace queens::classics::maze
