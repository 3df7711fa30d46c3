// One solution of a board with conditions, or the proof that there is none.
#pragma once

#include <cstdint>
#include <optional>

#include <queens/types.hpp>

#include "base/budget.hpp"

namespace queens::conditions {

/// The solution depends only on the board and the seed: each method's turn is measured in steps,
/// not in seconds.
Result<std::optional<Solution>> find_solution(const Board& board, std::optional<std::uint64_t> seed,
                                              Budget& budget);

}  // namespace queens::conditions
