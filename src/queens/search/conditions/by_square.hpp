// Counts by square for any board, by a search that visits every solution.
#pragma once

#include <queens/by_square.hpp>
#include <queens/shard.hpp>

#include "base/budget.hpp"

namespace queens::conditions {

/// The board and the shard must be well formed. If it is stopped, the counts are of the solutions
/// found so far.
Result<SquareCounts> count_by_square(const Board& board, Budget& budget, Shard shard = {});

}  // namespace queens::conditions
