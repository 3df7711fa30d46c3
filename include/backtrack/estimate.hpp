// Knuth's estimate of a search tree ("Estimating the efficiency of backtrack programs", 1975).
//
// Walk from the top, taking a random valid move each time. If the states on the way had 4, 2 and 3
// of them, a tree that looked the same everywhere would have 4 + 4 * 2 + 4 * 2 * 3 nodes. The mean
// of that over many walks is exactly the size of the real tree.
#pragma once

#include <backtrack/detail/require_cxx20.hpp>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <random>
#include <utility>
#include <vector>

#include <backtrack/detail/tasks.hpp>

namespace backtrack {

struct Estimate {
  double nodes = 0;        ///< The moves that count() would apply.
  double nodes_error = 0;  ///< Its standard error. A very uneven tree can hide a larger one.
  double solutions = 0;
};

namespace detail {

/// Counts the valid moves, and adds a random one of them to the path, if there are any.
template <class P>
std::uint64_t choose_move(const P& problem, std::mt19937_64& random, Path<P>& path) {
  // To bound the memory, a move that comes after this many valid ones is found by a second pass.
  constexpr std::size_t kMostKept = 1 << 14;
  std::vector<Move<P>> kept;
  std::uint64_t valid = 0;
  for (Candidates<P> rest(problem); !rest.empty();) {
    Move<P> move = rest.take();
    if (problem.valid(move) && valid++ < kMostKept) kept.push_back(std::move(move));
  }
  if (valid == 0) return 0;
  std::uint64_t chosen = random() % valid;
  if (chosen < kMostKept) {
    path.push_back(std::move(kept[chosen]));
    return valid;
  }
  for (Candidates<P> rest(problem); !rest.empty();) {
    Move<P> move = rest.take();
    if (!problem.valid(move) || chosen-- > 0) continue;
    path.push_back(std::move(move));
    return valid;
  }
  return 0;  // Only if the model has changed its mind about its moves.
}

}  // namespace detail

/// Estimates a full search from `probes` random walks. A seed gives the same walks everywhere.
template <class P>
Estimate estimate(P problem, unsigned probes = 1000, std::uint64_t seed = 0) {
  Estimate mean;
  if constexpr (detail::explain_problem<P>()) {
    std::mt19937_64 random(seed);
    double squared_deviations = 0;
    for (unsigned probe = 1; probe <= probes; ++probe) {
      detail::Path<P> path;
      double width = 1;
      double nodes = 0;
      while (!problem.solved()) {
        const std::uint64_t valid = detail::choose_move(problem, random, path);
        width = valid == 0 ? 0 : width * static_cast<double>(valid);
        nodes += width;
        if (valid == 0) break;
        problem.apply(path.back());
      }
      detail::retrace(problem, path);
      const double deviation = nodes - mean.nodes;
      mean.nodes += deviation / probe;
      mean.solutions += (width - mean.solutions) / probe;
      squared_deviations += deviation * (nodes - mean.nodes);
    }
    if (probes > 1) mean.nodes_error = std::sqrt(squared_deviations / (probes - 1) / probes);
  }
  return mean;
}

}  // namespace backtrack
