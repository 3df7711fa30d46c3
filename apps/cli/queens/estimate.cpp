#include "cli/queens/estimate.hpp"

#include <fmt/format.h>

#include "cli/common/progress.hpp"
#include "cli/common/streams.hpp"
#include "cli/common/values.hpp"
#include "queens/board/request.hpp"
#include "queens/count/devices.hpp"
#include "queens/count/estimate.hpp"

namespace queens::cli {

using counting::Estimate;

void add_estimate_options(const Command& command, EstimateOptions& options) {
  command.flag("--estimate", "Estimate the count and its time from a random sample of the work",
               options.wanted);
  command.option("--seed", "S", "Choose another sample (default: 0)",
                 [&options](const auto& name, const auto& text) {
                   options.seed = parse_whole(name, text, 0);
                 });
  command.option("--samples", "K", "Take this many; four times as many halve the intervals",
                 [&options](const auto& name, const auto& text) {
                   options.samples = parse_whole(name, text, Estimate::kFewestSamples, 10'000'000);
                 });
}

Exit print_estimate(const counting::Plan& plan, const EstimateOptions& options,
                    const LongCountOptions& count, const Search& search) {
  Stop stop = stop_for(search.limits());
  const counting::CounterMakers makers =
      counters_for(plan, count.device, threads_for(search.limits()));
  const std::uint64_t seed = options.seed.value_or(0);
  ProgressBar bar(count.progress);
  const Estimate found =
      estimate(plan, makers, options.samples, seed, stop, [&](double share) { bar.update(share); });
  bar.erase();
  if (found.samples < Estimate::kFewestSamples || search.interrupted()) {
    return search.stopped("after " + plural(found.samples, "sample"));
  }
  if (count.json) {
    const auto as_json = [](const counting::Interval& interval) {
      return fmt::format(R"({{"mean":{:.6g},"low":{:.6g},"high":{:.6g}}})", interval.mean,
                         interval.low, interval.high);
    };
    print(fmt::format(
        R"({{"n":{},"estimated_count":{},"estimated_seconds":{},"samples":{},"seed":{}}})"
        "\n",
        plan.n(), as_json(found.count), as_json(found.seconds), found.samples, seed));
    return Exit::answered;
  }
  const auto [time, shortest, longest] = found.seconds;
  print(fmt::format(
      "estimated count: {:.3e} (95% confidence interval: {:.3e} to {:.3e})\n"
      "estimated time: {} (95% confidence interval: {} to {}) on {} ({})\n"
      "sample: {} pieces of the {} units of work, with seed {}. This is an estimate, not a "
      "count.\n",
      found.count.mean, found.count.low, found.count.high, describe(Seconds(time)),
      describe(Seconds(shortest)), describe(Seconds(longest)), plural(makers.size(), "thread"),
      found.device, found.samples, plan.units(), seed));
  return Exit::answered;
}

}  // namespace queens::cli
