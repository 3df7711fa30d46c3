// A search that has made a bad early choice can be stuck under it for ages, where most other orders
// would finish at once. So give up soon, and start again in another order.
#pragma once

#include <backtrack/detail/require_cxx20.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>

#include <backtrack/detail/optimise.hpp>

namespace backtrack {

/// Like find_one(), for a problem that also has `void shuffle(std::uint64_t attempt)`, which
/// chooses the order of its moves. The attempts get 1, 1, 2, 1, 1, 2, 4, ... times `nodes` (Luby,
/// Sinclair and Zuckerman, 1993), so in the end one finishes even if there is no solution. It uses
/// one thread.
template <Problem P>
  requires requires(P& problem) { problem.shuffle(std::uint64_t{}); }
Answer<P> find_with_restarts(P problem, std::uint64_t nodes, const Options& options = {}) {
  Statistics spent;
  Observer nobody;
  for (std::uint64_t attempt = 1;; ++attempt) {
    std::uint64_t term = attempt;
    while (!std::has_single_bit(term + 1)) term -= std::bit_floor(term) - 1;
    const std::uint64_t left = options.node_limit.value_or(UINT64_MAX) - spent.nodes;
    Options own{
        .node_limit = std::min(std::max<std::uint64_t>(nodes, 1) * std::bit_floor(term), left),
        .stop = options.stop};
    if (options.time_limit) own.time_limit = *options.time_limit - spent.elapsed;
    problem.shuffle(attempt);
    Answer<P> answer = detail::optimise<detail::AnySolution>(problem, own, nobody);
    const bool stopped = answer.statistics.nodes < own.node_limit || own.node_limit == left;
    spent = {spent.tried + answer.statistics.tried, spent.nodes + answer.statistics.nodes,
             spent.elapsed + answer.statistics.elapsed};
    answer.statistics = spent;
    if (answer.finished || stopped) return answer;
  }
}

}  // namespace backtrack
