// The searches that courses teach, told step by step.
#pragma once

#include <functional>

#include <queens/trace.hpp>
#include <queens/types.hpp>

#include "base/budget.hpp"

namespace queens::tracing {

/// As queens::trace(), within a budget, and giving up once `most_placed` queens have been placed.
Result<TraceTotals> search(const Board& board, Strategy strategy,
                           const std::function<void(const Step&)>& watch,
                           std::optional<std::uint64_t> limit,
                           std::optional<std::uint64_t> most_placed, Budget& budget);

}  // namespace queens::tracing
