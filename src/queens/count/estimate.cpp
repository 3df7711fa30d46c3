#include "queens/count/estimate.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <numeric>
#include <vector>

#include "base/ticker.hpp"
#include "base/workers.hpp"

namespace queens::counting {
namespace {

Interval interval_of(const std::vector<double>& values, double scale) {
  const auto size = static_cast<double>(values.size());
  const double mean = std::accumulate(values.begin(), values.end(), 0.0) / size;
  double squares = 0;
  for (const double value : values) squares += (value - mean) * (value - mean);
  const double margin = 1.96 * std::sqrt(squares / (size - 1) / size);
  return {scale * mean, scale * std::max(mean - margin, 0.0), scale * (mean + margin)};
}

}  // namespace

Estimate estimate(const Plan& plan, const CounterMakers& makers, std::optional<std::size_t> wanted,
                  std::uint64_t seed, Stop& stop, const std::function<void(double)>& progress) {
  const std::size_t samples = wanted ? *wanted : makers.front()(plan)->usual_samples();
  std::vector<std::optional<Counter::Sample>> taken(samples);
  std::atomic<std::size_t> started = 0;
  std::atomic<std::size_t> next = 0;
  Estimate result;
  Workers workers(makers.size(), stop, [&] {
    const std::size_t own = started++;
    const std::unique_ptr<Counter> counter = makers[own](plan);
    if (own == 0) result.device = counter->name();
    for (std::size_t i = next++; i < samples && !stop.requested(); i = next++) {
      Random random(Random(Random(seed).next() + i).next());
      taken[i] = plan.units() == 0 ? Counter::Sample{} : counter->sample(random, stop);
    }
  });
  while (!workers.wait_for(kTick)) {
    if (progress)
      progress(static_cast<double>(std::min(next.load(), samples - 1)) /
               static_cast<double>(samples));
  }
  workers.wait();

  // Only those before the first gap, or the quick ones would be favoured.
  std::vector<double> values;
  std::vector<double> times;
  for (; result.samples < samples && taken[result.samples]; ++result.samples) {
    values.push_back(taken[result.samples]->value);
    times.push_back(taken[result.samples]->time.count());
  }
  if (result.samples < Estimate::kFewestSamples) return result;
  const auto units = static_cast<double>(plan.units());
  result.count = interval_of(values, units);
  result.seconds = interval_of(times, units / static_cast<double>(makers.size()));
  return result;
}

}  // namespace queens::counting
