// A unit's value by the plainest search, as a second opinion. It shares no search code with the
// kernels and uses none of their savings: each half of each window is counted afresh.
#pragma once

#include <cstdint>
#include <optional>

#include <queens/types.hpp>

#include "base/budget.hpp"
#include "queens/count/plan.hpp"

namespace queens::counting {

/// Nothing if stopped.
std::optional<Count> recount(const Plan& plan, std::uint64_t unit, Budget& budget);

}  // namespace queens::counting
