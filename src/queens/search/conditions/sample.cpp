#include "queens/search/conditions/sample.hpp"

#include <backtrack/backtrack.hpp>

#include "base/random.hpp"
#include "queens/search/conditions/enumerate.hpp"
#include "queens/search/conditions/models.hpp"

namespace queens::conditions {
namespace {

template <class Model>
void take_samples(const Model& model, const Cover& cover, std::size_t wanted, std::uint64_t seed,
                  Budget& budget, Samples& samples) {
  // The start of the search shows how long a node takes.
  const Clock::time_point start = Clock::now();
  const backtrack::Enumeration quick =
      budget.spent_on(backtrack::count(model, budget.engine_options(kQuickNodes)));
  const double seconds = Seconds(Clock::now() - start).count();
  if (quick.finished) {
    samples = {std::vector(wanted, static_cast<double>(quick.count)), std::vector(wanted, seconds)};
    return;
  }
  Random random(seed);
  while (samples.counts.size() < wanted) {
    budget.set_share_done(static_cast<double>(samples.counts.size()) / static_cast<double>(wanted));
    const backtrack::Estimate tree =
        estimate_tree(model, usual_probes(cover), budget, random.next());
    samples.counts.push_back(tree.solutions);
    samples.seconds.push_back(seconds * tree.nodes / kQuickNodes);
  }
}

}  // namespace

Seconds guess_time(const Board& board, Budget& budget) {
  const std::optional<Cover> cover = cover_to_search(board, budget);
  if (!cover) return {};
  return with_model(*cover, [&](const auto& model) {
    return kTimeOfNode * estimate_tree(model, usual_probes(*cover), budget).nodes;
  });
}

Samples sample_search(const Board& board, std::size_t samples, std::uint64_t seed, Budget& budget) {
  Samples taken;
  try {
    const std::optional<Cover> cover = cover_to_search(board, budget);
    if (!cover) return {std::vector<double>(samples), std::vector<double>(samples)};
    with_model(*cover, [&](const auto& model) {
      take_samples(model, *cover, samples, seed, budget, taken);
    });
  } catch (const Budget::Exhausted&) {
    return taken;
  }
  return taken;
}

}  // namespace queens::conditions
