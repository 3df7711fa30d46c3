// Knuth's estimate of a search tree ("Estimating the efficiency of backtrack programs", 1975).
//
// Walk from the top, taking a random valid move each time. If the states on the way had 4, 2 and 3
// of them, a tree that looked the same everywhere would have 4 + 4 * 2 + 4 * 2 * 3 nodes. The mean
// of that over many walks is exactly the size of the real tree.
#pragma once

#include <backtrack/detail/require_cxx20.hpp>

#include <cmath>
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
        std::vector<Move<P>> valid;
        for (detail::Candidates<P> candidates(problem); !candidates.empty();) {
          Move<P> move = candidates.take();
          if (problem.valid(move)) valid.push_back(std::move(move));
        }
        width = valid.empty() ? 0 : width * static_cast<double>(valid.size());
        nodes += width;
        if (valid.empty()) break;
        path.push_back(valid[random() % valid.size()]);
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
