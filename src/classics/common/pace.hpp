// How the classic problems keep to their budget.
//
// A search here has many phases, and any of them may be long. So that none needs a way of its own
// to give up, each counts its steps on a Pace, which throws Budget::Exhausted once the budget is
// exhausted. answer_within(), in questions.hpp, catches that.
#pragma once

#include <cstdint>

#include "base/budget.hpp"

namespace queens::classics {

/// Asks the budget at the first step, and then now and again. For the caller's thread.
class Pace {
 public:
  explicit Pace(Budget& budget) : budget_(&budget) {}

  /// A step is some nanoseconds of work, such as a look at one edge or square.
  void step(std::size_t steps = 1) {
    left_ -= static_cast<std::int64_t>(steps);
    if (left_ >= 0) return;
    left_ = kStepsBetweenChecks;
    budget_->throw_if_exhausted();
  }

 private:
  /// Enough that asking costs nothing, and few enough to take under a millisecond.
  static constexpr std::int64_t kStepsBetweenChecks = 4096;

  Budget* budget_;
  std::int64_t left_ = 0;
};

/// Passes on the result of a search on the engine that only the budget could have cut short.
template <class EngineResult>
EngineResult to_the_end(Budget& budget, EngineResult result) {
  budget.spend(result.statistics.nodes);
  if (!result.finished) throw Budget::Exhausted();
  return result;
}

}  // namespace queens::classics
