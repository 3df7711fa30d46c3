// Counts the solutions of an empty board that a turn leaves unchanged. See docs/symmetric.md.
#pragma once

#include <queens/types.hpp>

#include "base/budget.hpp"

namespace queens::counting::turns {

/// n is from 1 to 32. If it is stopped, the answer is how many it had found.
Result<Count> count_half_turn(int n, Budget& budget);

/// n is from 1 to 64, and a multiple of 4 or one more. If it is stopped, the answer is how many it
/// had found.
Result<Count> count_quarter_turn(int n, Budget& budget);

}  // namespace queens::counting::turns
