// The searches behind the public functions. Each may throw Budget::Exhausted, and certifies its
// matches.
#pragma once

#include "classics/common/big_count.hpp"
#include "classics/common/questions.hpp"
#include "classics/subset_sum/problem.hpp"
#include "classics/subset_sum/verdict.hpp"

namespace queens::classics::subset_sum {

void visit_matches(const Problem& problem, Budget& budget, const Visitor<Subset>& visit);

BigCount count_matches(const Problem& problem, Budget& budget);

/// Nothing where it would take more than about a second.
std::optional<BigCount> count_if_quick(const Problem& problem, Budget& budget);

/// The match with the fewest items. `best` is kept up to date all along.
void find_fewest(const Problem& problem, Budget& budget, Best<Subset, int>& best);

/// Nothing if the tables would be too large.
std::optional<Nearest> find_nearest(const Problem& problem, Budget& budget);

}  // namespace queens::classics::subset_sum
