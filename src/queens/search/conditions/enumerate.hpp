// Every solution of a board with conditions.
#pragma once

#include <cstdint>
#include <functional>

#include <queens/types.hpp>

#include "base/budget.hpp"

namespace queens::conditions {

/// These throw std::invalid_argument if the board is too open for a Cover. With `distinct` they
/// take only the first solution of each symmetry class.
Result<Count> count_solutions(const Board& board, bool distinct, Budget& budget);

/// Visits the first `limit` in ascending order, and answers with how many it visited.
Result<std::uint64_t> list_solutions(const Board& board, bool distinct, std::uint64_t limit,
                                     Budget& budget,
                                     const std::function<void(const Solution&)>& visit);

}  // namespace queens::conditions
