// What a count would come to, and cost, from a random sample of its work.
#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <numeric>
#include <stdexcept>
#include <vector>

#include <queens/long_count.hpp>

#include "base/workers.hpp"
#include "queens/board/request.hpp"
#include "queens/count/choice.hpp"
#include "queens/count/devices.hpp"
#include "queens/search/conditions/sample.hpp"

namespace queens {
namespace {

using counting::Counter;

/// The mean of the values, with the margin of 1.96 standard errors that gives 95% confidence.
Interval interval_of(const std::vector<double>& values, double scale) {
  const auto size = static_cast<double>(values.size());
  const double mean = std::accumulate(values.begin(), values.end(), 0.0) / size;
  double squares = 0;
  for (const double value : values) squares += (value - mean) * (value - mean);
  const double margin = 1.96 * std::sqrt(squares / (size - 1) / size);
  return {scale * mean, scale * std::max(mean - margin, 0.0), scale * (mean + margin)};
}

/// If it is stopped, only the samples before the first gap count, or quick ones would be favoured.
conditions::Samples sample_plan(const counting::Plan& plan, const EstimateOptions& options,
                                Budget& budget, Estimate& estimate) {
  budget.note_method("a sample of the colour split");
  const counting::CounterMakers makers =
      counters_for(plan, plan.is_whole() ? options.device : Device::cpu, budget.threads());
  const std::size_t samples = estimate.samples =
      options.samples ? *options.samples : makers.front()(plan)->usual_samples();
  estimate.units = plan.units();
  std::vector<std::optional<Counter::Sample>> taken(samples);
  std::atomic<std::size_t> next = 0;
  share_work(makers.size(), budget, [&](unsigned worker) {
    const std::unique_ptr<Counter> counter = makers[worker](plan);
    if (worker == 0) estimate.device = counter->name();
    for (std::size_t i = next++; i < samples && !budget.exhausted(); i = next++) {
      budget.set_share_done(static_cast<double>(i) / static_cast<double>(samples));
      // Each sample has its own random numbers, so it does not matter which thread takes it.
      Random random(Random(Random(options.seed).next() + i).next());
      taken[i] = plan.units() == 0 ? Counter::Sample{} : counter->sample(random, budget);
    }
  });

  conditions::Samples found;
  const auto units = static_cast<double>(plan.units());
  for (const std::optional<Counter::Sample>& sample : taken) {
    if (!sample) break;
    found.counts.push_back(sample->value * units);
    found.seconds.push_back(sample->time.count() * units);
  }
  return found;
}

conditions::Samples sample_search(const Board& board, const EstimateOptions& options,
                                  Budget& budget, Estimate& estimate) {
  constexpr std::size_t kUsualSamples = 2000;
  budget.note_method("random walks down the search");
  estimate.samples = options.samples.value_or(kUsualSamples);
  estimate.device = "CPU, plain search";
  conditions::Samples found =
      conditions::sample_search(board, estimate.samples, options.seed, budget);
  budget.note_threads(budget.threads());
  return found;
}

/// Samples whichever method a count would use, and sets how many samples are wanted.
conditions::Samples sample(const Board& board, const EstimateOptions& options, Budget& budget,
                           Estimate& estimate) {
  if (!board.has_conditions())
    return sample_plan(counting::plan_for_empty(board, "an estimate"), options, budget, estimate);
  validate(board, EstimateOptions::kMaxSize, "an estimate");
  if (options.device == Device::gpu)
    throw std::invalid_argument("a GPU counts an empty board, so it takes no conditions");
  try {
    const auto plan = counting::plan_if_quicker(board, conditions::guess_time(board, budget));
    if (plan) return sample_plan(*plan, options, budget, estimate);
  } catch (const Budget::Exhausted&) {
    estimate.samples = Estimate::kFewestSamples;
    return {};
  }
  return sample_search(board, options, budget, estimate);
}

}  // namespace

Result<Estimate> estimate_count(const Board& board, const EstimateOptions& options) {
  if (options.samples &&
      (*options.samples < Estimate::kFewestSamples || *options.samples > Estimate::kMostSamples)) {
    throw std::invalid_argument(fmt::format("an estimate takes from {} to {} samples, not {}",
                                            Estimate::kFewestSamples, Estimate::kMostSamples,
                                            *options.samples));
  }
  Budget budget(options.limits);
  Estimate estimate;
  const conditions::Samples found = sample(board, options, budget, estimate);
  const bool finished = found.counts.size() == estimate.samples;
  estimate.samples = found.counts.size();
  if (estimate.samples >= Estimate::kFewestSamples) {
    estimate.count = interval_of(found.counts, 1);
    estimate.seconds = interval_of(found.seconds, 1.0 / budget.statistics().threads);
  }
  return budget.result(finished, estimate);
}

}  // namespace queens
