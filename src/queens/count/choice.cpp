#include "queens/count/choice.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "base/random.hpp"
#include "queens/count/cpu/half_cost.hpp"

namespace queens::counting {

Seconds guess_time(const Plan& plan) {
  if (plan.units() == 0) return {};
  constexpr int kSamples = 48;
  constexpr Seconds kStrip{2e-6};  // Its weights, sets and dot products.
  constexpr Seconds kTerm{0.3e-9};
  const TailKernel kernel = tail_kernel();
  std::array tallies{Tallies(plan.board(), false), Tallies(plan.board(), true)};
  std::vector<Multiplicity> weights;
  Random random(0);
  Seconds for_units{};
  for (int sample = 0; sample < kSamples; ++sample) {
    const Strip strip = plan.strip_around(random.below(plan.units()), plan.units(), kLongestStrip);
    if (strip.walk.empty()) continue;
    weights.clear();
    for (const Mask set : strip.even_columns) weights.push_back(plan.weights(strip, set));
    Seconds time = kStrip + (kTerm * weights.size() * strip.odd_columns.size());
    for (const Half& half : strip.walk.front().halves) {
      Tallies& own = tallies[half.second ? 1 : 0];
      own.want(strip, weights);
      const HalfCost cost(plan.board(), half, own, kernel);
      time += std::min(cost.of_search(false), cost.best_slicing().time) + cost.of_placing();
    }
    for_units += time / weights.size();
  }
  return for_units / kSamples * static_cast<double>(plan.units());
}

std::optional<OpenBoard> worth_planning(const Board& board, Seconds search) {
  constexpr Seconds kForEachSet{2e-6};  // A plan has tables by set of columns.
  if (!OpenBoard::can_hold(board) || search < kForEachSet * std::exp2(board.size / 2))
    return std::nullopt;
  return OpenBoard::of(board);
}

std::optional<Plan> plan_if_quicker(const Board& board, Seconds search) {
  const std::optional<OpenBoard> open = worth_planning(board, search);
  if (!open) return std::nullopt;
  Plan plan = Plan::with_conditions(*open);
  if (guess_time(plan) > search) return std::nullopt;
  return plan;
}

}  // namespace queens::counting
