// The solution with the largest sum of weights.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <queens/types.hpp>

#include "base/budget.hpp"
#include "base/decimal.hpp"

namespace queens::weights {

using Optimum = Result<Best<Solution, Wide>>;

/// `weights` has one for each square, row by row, of at most kMaxDigits digits. The solution has
/// passed the checker.
Optimum find_optimum(const Board& board, std::vector<Wide> weights, bool minimise, Budget& budget);

}  // namespace queens::weights
