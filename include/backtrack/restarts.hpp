// A search that has made a bad early choice can be stuck under it for ages, where most other orders
// would finish at once. So give up soon, and start again in another order.
#pragma once

#include <backtrack/detail/require_cxx20.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>

#include <backtrack/detail/optimise.hpp>

namespace backtrack {
namespace detail {

/// The sequence 1, 1, 2, 1, 1, 2, 4, ..., from `place` 1. Place 2^k - 1 holds 2^(k-1), and after it
/// the sequence starts again.
inline std::uint64_t luby(std::uint64_t place) {
  while (!std::has_single_bit(place + 1)) place -= std::bit_floor(place) - 1;
  return std::bit_floor(place);
}

}  // namespace detail

/// Like find_one(), for a problem that also has `void shuffle(std::uint64_t attempt)`, which
/// chooses the order of its moves. The attempts get 1, 1, 2, 1, 1, 2, 4, ... times `nodes` (Luby,
/// Sinclair and Zuckerman, 1993), so in the end one finishes even if there is no solution. It uses
/// one thread.
template <Problem P>
  requires requires(P& problem) { problem.shuffle(std::uint64_t{}); }
Answer<P> find_with_restarts(P problem, std::uint64_t nodes, const Options& options = {}) {
  detail::Meter meter(options);  // One for all attempts, so that time and progress run on.
  detail::Incumbent<P, detail::AnySolution> first;
  Observer nobody;
  std::uint64_t left = meter.nodes_left();
  for (std::uint64_t attempt = 1;; ++attempt) {
    const std::uint64_t multiple = detail::luby(attempt);
    const std::uint64_t unit = std::max<std::uint64_t>(nodes, 1);
    const std::uint64_t allowed = unit > left / multiple ? left : unit * multiple;
    left -= allowed;
    meter.allow_more(allowed);
    problem.shuffle(attempt);
    const bool finished = detail::search_tree(problem, meter, nobody, first.judge_for(0));
    const bool stopped = meter.nodes_left() > 0;  // It gave up with nodes to spare.
    if (finished || stopped || left == 0) return first.answer(problem, finished, meter);
  }
}

}  // namespace backtrack
