#include "cli/queens/estimate.hpp"

#include <fmt/format.h>

#include "cli/common/progress.hpp"
#include "cli/common/streams.hpp"
#include "cli/common/values.hpp"
#include "queens/formats/write/reports.hpp"

namespace queens::cli {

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
  const auto [time, shortest, longest] = found.seconds;
  print(
      fmt::format("estimated count: {:.3e} (95% confidence interval: {:.3e} to {:.3e})\n"
                  "estimated time: {} (95% confidence interval: {} to {}) on {} ({})\n"
                  "sample: {}, with seed {}. This is an estimate, not a count.\n",
                  found.count.mean, found.count.low, found.count.high, describe(Seconds(time)),
                  describe(Seconds(shortest)), describe(Seconds(longest)),
                  plural(result.statistics.threads, "thread"), found.device, sample, seed));
  return Exit::answered;
}

}  // namespace queens::cli
