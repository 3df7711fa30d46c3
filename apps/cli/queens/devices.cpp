// `devices` and `selftest`.
#include <fmt/format.h>

#include "base/workers.hpp"
#include "cli/common/interrupt.hpp"
#include "cli/common/streams.hpp"
#include "cli/queens/commands.hpp"
#include "queens/count/plan.hpp"
#include "queens/count/selftest.hpp"
#include "queens/vector/target.hpp"
#include "text/strings.hpp"

namespace queens::cli {
namespace {

namespace gpu = counting::gpu;

Exit run_devices() {
  print(fmt::format("CPU: {}, {}\n", plural(available_cores(), "core"), vector::target_name()));
  const gpu::Survey survey = gpu::find_cards();
  for (const gpu::Card& card : survey.cards)
    print(fmt::format("GPU {}: {}, {}\n", card.number, card.name, card.details));
  if (!survey.trouble.empty())
    print(fmt::format("GPU: {}{}\n", survey.cards.empty() ? "none; " : "", survey.trouble));
  return Exit::answered;
}

Exit run_selftest() {
  const Interrupt interrupt;
  const Stop stop(interrupt.token(), std::nullopt);
  const auto reporter = [](const std::string& device) {
    return
        [device](const std::string& what) { print(fmt::format("{}: passed: {}\n", device, what)); };
  };
  bool finished = counting::test_cpu(counting::kMaxSize, stop, reporter("CPU"));
  const gpu::Survey survey = gpu::find_cards();
  for (const gpu::Card& card : survey.cards) {
    finished = finished && counting::test_card([&] { return open_card(card); }, counting::kMaxSize,
                                               stop, reporter(fmt::format("GPU {}", card.number)));
  }
  if (!survey.trouble.empty()) print("GPU: skipped: " + survey.trouble + '\n');
  if (!finished) tell("interrupted");
  return finished ? Exit::answered : Exit::stopped;
}

}  // namespace

void add_devices(CommandLine& line) {
  line.add("devices", "List the CPU and the GPUs that a count can use", run_devices);
  line.add("selftest", "Check that the CPU and each GPU count rightly", run_selftest);
}

}  // namespace queens::cli
