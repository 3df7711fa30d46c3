// Choosing amounts that add up to a target. Every answer is certified.
#pragma once

#include "classics/common/effort.hpp"
#include "classics/common/problems.hpp"

namespace queens::classics::subset {

bool list(const SubsetSum& problem, Effort& effort, const Visitor<Subset>& visit);

/// With `only_if_quick`, nothing is also returned where it would take more than about a second.
Counted count(const SubsetSum& problem, Effort& effort, bool only_if_quick = false);

/// With the fewest items. The bound is a lower one.
Found<Subset> best(const SubsetSum& problem, Effort& effort);

/// The totals on either side of those that match. Both are absent if they can't be worked out.
struct Nearest {
  std::optional<Wide> below;
  std::optional<Wide> above;
};

Nearest nearest_totals(const SubsetSum& problem, Effort& effort);

}  // namespace queens::classics::subset
