// What the classic problems' solvers share.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "base/engine_options.hpp"
#include "base/ticker.hpp"

namespace queens::classics {

/// What a solver may spend, and what it has spent.
struct Effort {
  const Stop& stop;
  unsigned threads = 1;
  /// Called about ten times a second during a long search, with a guess at the share done, or 0.
  std::function<void(double)> progress{};
  std::uint64_t nodes = 0;

  [[nodiscard]] backtrack::Options options(std::optional<std::uint64_t> node_limit = {},
                                           double expected_nodes = 0) const {
    backtrack::Options made = engine_options(stop, node_limit);
    if (progress) {
      made.progress = [this, expected_nodes](std::uint64_t done) {
        progress(expected_nodes > 0 ? std::min(static_cast<double>(done) / expected_nodes, 0.99)
                                    : 0);
      };
    }
    return made;
  }

  /// Passes on the engine's result.
  auto spent_on(auto result) {
    nodes += result.statistics.nodes;
    return result;
  }
};

/// If it is not `finished`, the answer is the best so far, and none is better than `bound`.
template <class Answer>
struct Found {
  bool finished = false;
  std::optional<Answer> answer{};
  long long bound = 0;
};

/// In decimal, since it has no upper limit. Nothing if stopped.
using Counted = std::optional<std::string>;

/// Returns whether more are wanted. A `list` function returns false only if it is stopped.
template <class Answer>
using Visitor = std::function<bool(const Answer&)>;

}  // namespace queens::classics
