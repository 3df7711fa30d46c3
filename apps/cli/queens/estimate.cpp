#include "cli/queens/estimate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "cli/common/progress.hpp"
#include "cli/common/streams.hpp"
#include "cli/common/values.hpp"
#include "queens/formats/write/reports.hpp"

namespace queens::cli {
namespace {

/// Three significant figures, in the largest unit of which the mean is at least two.
std::string describe(const Interval& seconds) {
  constexpr auto kUnits = std::to_array<std::pair<double, std::string_view>>(
      {{365.25 * 86400, "years"}, {86400, "days"}, {3600, "hours"}, {60, "minutes"}});
  const auto large =
      std::ranges::find_if(kUnits, [&](auto it) { return seconds.mean >= 2 * it.first; });
  const auto unit = large == kUnits.end() ? std::pair(1.0, std::string_view("seconds")) : *large;
  const auto figure = [&](double time) {
    const double value = time / unit.first;
    return value < 99.95 ? fmt::format("{:#.3g}", value) : fmt::format("{:.3g}", value);
  };
  return fmt::format("{0} {3} (95% confidence interval: {1} to {2} {3})", figure(seconds.mean),
                     figure(seconds.low), figure(seconds.high), unit.second);
}

}  // namespace

void add_estimate_options(const Command& command, EstimateArguments& options) {
  command.flag("--estimate", "Estimate the count and its time from a random sample of the work",
               options.wanted);
  command.option("--seed", "S", "For an estimate: choose another random sample (default: 0)",
                 [&options](const auto& name, const auto& text) {
                   options.seed = parse_whole(name, text, 0);
                 });
  command.option(
      "--samples", "K", "For an estimate: take K samples; four times as many halve the error",
      [&options](const auto& name, const auto& text) {
        options.samples = parse_whole(name, text, Estimate::kFewestSamples, Estimate::kMostSamples);
      });
}

Exit print_estimate(const Board& board, const EstimateArguments& options,
                    const CountingOptions& count, const Supervisor& supervisor) {
  const std::uint64_t seed = options.seed.value_or(0);
  ProgressBar bar(count.progress);
  const Result<Estimate> result = estimate_count(
      board, {options.samples, seed, supervisor.limits(bar), count.device, notices()});
  bar.erase();
  const Estimate& found = result.answer;
  if (found.samples < Estimate::kFewestSamples || interrupted()) {
    return Supervisor::stopped("after " + plural(found.samples, "sample"));
  }
  if (!result.finished) tell("the time limit cut the sample short, so the intervals are wider");
  if (board.has_conditions() && found.count.mean == 0)
    tell("the sample met no solution, so there are few or none; only a count can tell which");
  if (count.json) {
    print(estimate_to_json(board.size, found, seed) + '\n');
    return Exit::answered;
  }
  const std::string sample =
      found.units > 0 ? fmt::format("{} pieces of the {} units of work", found.samples, found.units)
                      : fmt::format("{} sets of random walks down the search", found.samples);
  print(
      fmt::format("estimated count: {:.3e} (95% confidence interval: {:.3e} to {:.3e})\n"
                  "estimated time: {} on {} ({})\n"
                  "sample: {}, with seed {}. This is an estimate, not a count.\n",
                  found.count.mean, found.count.low, found.count.high, describe(found.seconds),
                  plural(result.statistics.threads, "thread"), found.device, sample, seed));
  return Exit::answered;
}

}  // namespace queens::cli
