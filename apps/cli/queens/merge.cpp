#include <fmt/format.h>

#include <memory>

#include "cli/common/streams.hpp"
#include "cli/counting/long_count.hpp"
#include "cli/queens/commands.hpp"
#include "cli/queens/gaps.hpp"

namespace queens::cli {
namespace {

struct MergeArguments {
  std::vector<std::string> files;
  CountingOptions counting;
  bool stats = false;
};

std::string table_of_hosts(const MergedLedgers& merged) {
  constexpr std::chrono::hours kHour{1};
  std::string table = "    batches   runs    core-hours     GPU-hours  host\n";
  for (const auto& [host, work] : merged.hosts) {
    table += fmt::format("{:11} {:6} {:13.4f} {:13.4f}  {}\n", work.batches, work.runs,
                         work.core_time / kHour, work.card_time / kHour, host);
  }
  return table;
}

Exit run_merge(const MergeArguments& arguments) {
  const Supervisor supervisor;
  const MergedLedgers merged = merge_ledgers(arguments.files, {supervisor.limits(), notices()});
  if (interrupted()) return Supervisor::stopped("before the total was checked");
  print_error(describe(merged));
  if (arguments.stats && !merged.hosts.empty()) print_error(table_of_hosts(merged));
  if (!merged.total) {
    tell(describe_gaps(merged));
    return Exit::stopped;
  }
  if (merged.checked_modulo_8) print_error("The total passes the test modulo 8.\n");
  return conclude(merged.size, {true, *merged.total}, arguments.counting);
}

}  // namespace

void add_merge(CommandLine& line) {
  const auto arguments = std::make_shared<MergeArguments>();
  const Command command =
      line.add("merge", "Add up a long count from its checkpoint files (ledgers)",
               [=] { return run_merge(*arguments); });
  command.arguments("FILE", "Ledgers that --checkpoint wrote", arguments->files);
  add_json_option(command, "The bare number (the default), or a JSON object",
                  arguments->counting.json);
  command.flag("--stats", "Print each machine's share of the work, on standard error",
               arguments->stats);
}

}  // namespace queens::cli
