// The judge of every answer. It shares no code with any search.
#pragma once

#include "classics/subset_sum/problem.hpp"

namespace queens::classics::subset_sum {

/// Throws SelfCheckError for a wrong one.
void certify(const Problem& problem, const Subset& subset);

}  // namespace queens::classics::subset_sum
