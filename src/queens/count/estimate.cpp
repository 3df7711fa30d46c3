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
#include "queens/count/devices.hpp"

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

}  // namespace

Result<Estimate> estimate_count(const Board& board, const EstimateOptions& options) {
  if (options.samples &&
      (*options.samples < Estimate::kFewestSamples || *options.samples > Estimate::kMostSamples)) {
    throw std::invalid_argument(fmt::format("an estimate takes from {} to {} samples, not {}",
                                            Estimate::kFewestSamples, Estimate::kMostSamples,
                                            *options.samples));
  }
  Budget budget(options.limits);
  budget.note_method("a sample of the colour split");
  const counting::Plan plan = counting::plan_for_empty(board, "an estimate");
  const counting::CounterMakers makers = counters_for(plan, options.device, budget.threads());
  const std::size_t samples =
      options.samples ? *options.samples : makers.front()(plan)->usual_samples();

  Estimate estimate{.units = plan.units()};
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

  // If it was stopped, only the samples before the first gap count, or quick ones would be
  // favoured.
  std::vector<double> values;
  std::vector<double> times;
  for (; estimate.samples < samples && taken[estimate.samples]; ++estimate.samples) {
    values.push_back(taken[estimate.samples]->value);
    times.push_back(taken[estimate.samples]->time.count());
  }
  if (estimate.samples >= Estimate::kFewestSamples) {
    const auto units = static_cast<double>(plan.units());
    estimate.count = interval_of(values, units);
    estimate.seconds = interval_of(times, units / budget.statistics().threads);
  }
  return budget.result(estimate.samples == samples, estimate);
}

}  // namespace queens
