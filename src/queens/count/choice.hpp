// Chooses between the colour split and the plain search, for a board with conditions.
//
// The split's work depends mostly on how many rows are open, and the search's on how many squares
// are. So an open board is far quicker by the split, and a crowded one by the search.
#pragma once

#include <optional>

#include "base/budget.hpp"
#include "queens/count/plan.hpp"

namespace queens::counting {

/// About how long one core takes over a plan that has no walks. It does no counting.
Seconds guess_time(const Plan& plan);

/// The board's plan, if it has one and that is quicker than a plain search that takes this long.
std::optional<Plan> plan_if_quicker(const Board& board, Seconds search);

/// What the conditions leave, if the board can be split and making its plans would be a small part
/// of a search that takes this long.
std::optional<OpenBoard> worth_planning(const Board& board, Seconds search);

}  // namespace queens::counting
