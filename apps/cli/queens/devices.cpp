// `devices` and `selftest`.
#include <fmt/format.h>

#include <queens/devices.hpp>

#include "cli/common/streams.hpp"
#include "cli/common/supervisor.hpp"
#include "cli/queens/commands.hpp"
#include "text/strings.hpp"

namespace queens::cli {
namespace {

Exit run_devices() {
  const Devices devices = find_devices();
  print(fmt::format("CPU: {}, {}\n", plural(devices.cores, "core"), devices.instruction_set));
  for (const Card& card : devices.cards)
    print(fmt::format("GPU {}: {}, {}\n", card.number, card.name, card.details));
  if (!devices.trouble.empty())
    print(fmt::format("GPU: {}{}\n", devices.cards.empty() ? "none; " : "", devices.trouble));
  return Exit::answered;
}

Exit run_selftest() {
  const Supervisor supervisor;
  const auto say = [](const std::string& device, const std::string& test) {
    print(fmt::format("{}: passed: {}\n", device, test));
  };
  const Result<Devices> result = self_test(say, supervisor.limits());
  if (!result.answer.trouble.empty()) print("GPU: skipped: " + result.answer.trouble + '\n');
  return result.finished ? Exit::answered : Supervisor::stopped("before every test had run");
}

}  // namespace

void add_devices(CommandLine& line) {
  line.add("devices", "List the CPU and the GPUs that a count can use", run_devices);
  line.add("selftest", "Check that the CPU and each GPU count correctly", run_selftest);
}

}  // namespace queens::cli
