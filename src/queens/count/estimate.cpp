// What a count would come to, and cost, from a random sample of its work.
#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <limits>
#include <mutex>
#include <numeric>
#include <stdexcept>
#include <vector>

#include <queens/long_count.hpp>

#include "base/workers.hpp"
#include "queens/board/request.hpp"
#include "queens/count/annealing.hpp"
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

/// For a sample that has met too little to show its own error. Unseen samples could be of any size,
/// so there is no upper bound. By Markov's inequality, an unbiased mean is 20 times the truth or
/// more in at most 5% of runs, which gives the lower one.
Interval open_interval(double mean) {
  return {mean, mean / 20, std::numeric_limits<double>::infinity()};
}

void summarise(const conditions::Samples& found, unsigned threads, Estimate& estimate) {
  estimate.samples = found.counts.size();
  if (estimate.samples < Estimate::kFewestSamples) return;
  estimate.count = interval_of(found.counts, 1);
  if (estimate.count.mean == 0) estimate.count = open_interval(0);
  estimate.seconds = interval_of(found.seconds, 1.0 / threads);
}

/// For a team that has only cores, or only cards. If it is stopped or loses its last card, only the
/// samples before the first gap count, or quick ones would be favoured.
Result<Estimate> sample_with(counting::Team& team, const counting::Plan& plan,
                             const EstimateOptions& options, Budget& budget) {
  Estimate estimate{.units = plan.units()};
  if (team.is_lost()) return budget.result(/*finished=*/false, estimate);
  std::vector<std::optional<Counter::Sample>> taken;
  std::mutex mutex;
  std::size_t next = 0;
  const auto claim = [&](const Counter& counter) -> std::optional<std::size_t> {
    const std::scoped_lock lock(mutex);
    if (taken.empty()) {
      taken.resize(options.samples.value_or(counter.usual_samples()));
      estimate.device = counter.name();
    }
    while (next < taken.size() && taken[next]) ++next;
    budget.set_share_done(static_cast<double>(next) / static_cast<double>(taken.size()));
    return next < taken.size() ? std::optional(next++) : std::nullopt;
  };
  const auto take_samples = [&](Counter& counter) {
    for (auto i = claim(counter); i && !budget.exhausted(); i = claim(counter)) {
      // Each sample has its own random numbers, so it does not matter which thread takes it.
      Random random(Random(Random(options.seed).next() + *i).next());
      taken[*i] = plan.units() == 0 ? Counter::Sample{} : counter.sample(random, budget);
    }
  };
  // A card that fails leaves a gap, which the others fill in another round.
  for (bool again = true; again; next = 0) {
    const unsigned cards = team.cards_left();
    share_work(team.size(), budget,
               [&](unsigned worker) { team.employ(worker, plan, budget, take_samples); });
    team.tell_of_losses(options.notify);
    again = team.cards_left() < cards && !team.is_lost();
  }

  conditions::Samples found;
  const auto units = static_cast<double>(plan.units());
  for (const std::optional<Counter::Sample>& sample : taken) {
    if (!sample || team.is_lost()) break;
    found.counts.push_back(sample->value * units);
    found.seconds.push_back(sample->time.count() * units);
  }
  summarise(found, team.cores() + (counting::Team::kFeeders * team.cards_left()), estimate);
  return budget.result(!taken.empty() && estimate.samples == taken.size(), estimate);
}

/// The time of two that work side by side.
Interval together(const Interval& one, const Interval& other) {
  const auto both = [](double a, double b) { return a + b > 0 ? a * b / (a + b) : 0; };
  return {both(one.mean, other.mean), both(one.low, other.low), both(one.high, other.high)};
}

/// The cards are sampled first, and then the cores that would work beside them.
Result<Estimate> sample_plan(const counting::Plan& plan, const EstimateOptions& options,
                             Budget& budget) {
  budget.note_method("a sample of the colour split");
  const counting::Team all = team_for(plan, options.device, budget.threads(), options.notify);
  counting::Team cards(0, all.cards());
  counting::Team cores(all.cores());
  Result<Estimate> on_cards = sample_with(cards, plan, options, budget);
  if (cards.is_lost() && cores.is_lost()) throw cards.no_card_left();
  if (cores.is_lost()) return on_cards;
  Result<Estimate> on_cores = sample_with(cores, plan, options, budget);
  if (cards.is_lost()) return on_cores;
  if (on_cores.answer.samples >= Estimate::kFewestSamples) {
    on_cards.answer.seconds = together(on_cards.answer.seconds, on_cores.answer.seconds);
    on_cards.answer.device += " and " + on_cores.answer.device;
  }
  return budget.result(on_cards.finished && on_cores.finished, on_cards.answer);
}

Result<Estimate> sample_search(const Board& board, const EstimateOptions& options, Budget& budget) {
  constexpr std::size_t kUsualSamples = 2000;
  budget.note_method("random walks down the search");
  const std::size_t wanted = options.samples.value_or(kUsualSamples);
  Estimate estimate{.device = "CPU, plain search"};
  summarise(conditions::sample_search(board, wanted, options.seed, budget), budget.threads(),
            estimate);
  budget.note_threads(budget.threads());
  return budget.result(estimate.samples == wanted, estimate);
}

/// If it is stopped, only the runs before the first gap count, so they don't depend on the threads.
Result<Estimate> sample_annealing(const Board& board, const EstimateOptions& options,
                                  Budget& budget) {
  constexpr std::size_t kUsualSamples = 100;
  constexpr double kLargestFairShare = 0.25;
  budget.note_method("annealed importance sampling");
  const counting::Annealing annealing(board);
  std::vector<std::optional<double>> runs(options.samples.value_or(kUsualSamples));
  std::atomic<std::size_t> next = 0;
  share_work(budget.threads(), budget, [&](unsigned /*worker*/) {
    for (std::size_t i = next++; i < runs.size() && !budget.exhausted(); i = next++) {
      budget.set_share_done(static_cast<double>(i) / static_cast<double>(runs.size()));
      Random random(Random(Random(options.seed).next() + i).next());
      runs[i] = annealing.run(random, budget);
    }
  });
  std::vector<double> counts;
  for (const std::optional<double>& run : runs) {
    if (!run) break;
    counts.push_back(*run);
  }
  Estimate estimate{.samples = counts.size(), .device = "CPU, annealing", .countable = false};
  if (counts.size() < Estimate::kFewestSamples) return budget.result(/*finished=*/false, estimate);
  estimate.count = interval_of(counts, 1);
  const double total = estimate.count.mean * static_cast<double>(counts.size());
  if (std::ranges::max(counts) >= kLargestFairShare * total)
    estimate.count = open_interval(estimate.count.mean);
  return budget.result(counts.size() == runs.size(), estimate);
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
  validate(board, EstimateOptions::kMaxSize, "task.estimate");
  if (board.regions.empty() &&
      board.size - std::ssize(board.queens) > CountOptions::kMaxEmptySize) {
    if (options.device == Device::gpu) {
      throw std::invalid_argument(fmt::format("a GPU takes a board up to size {}, not {}",
                                              CountOptions::kMaxEmptySize, board.size));
    }
    return sample_annealing(board, options, budget);
  }
  if (!board.has_conditions())
    return sample_plan(counting::Plan::of(board, "task.estimate"), options, budget);
  if (options.device == Device::gpu)
    throw std::invalid_argument("a GPU counts an empty board, so it takes no conditions");
  // It samples whichever method a count would use.
  try {
    const auto plan = counting::plan_if_quicker(board, conditions::guess_time(board, budget));
    if (plan) return sample_plan(*plan, options, budget);
  } catch (const Budget::Exhausted&) {
    return budget.result(/*finished=*/false, Estimate{});
  }
  return sample_search(board, options, budget);
}

}  // namespace queens
