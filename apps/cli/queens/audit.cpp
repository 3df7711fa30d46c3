

#include <memory>

#include <queens/long_count.hpp>

#include "cli/common/progress.hpp"
#include "cli/common/search_options.hpp"
#include "cli/common/streams.hpp"
#include "cli/common/values.hpp"
#include "cli/queens/commands.hpp"

namespace queens::cli {
namespace {

struct AuditArguments {
  std::vector<std::string> files;
  SearchOptions search{.time_limit = Seconds(10)};
  std::optional<std::uint64_t> seed;
};

Exit run_audit(const AuditArguments& arguments) {
  const Supervisor supervisor(arguments.search, Supervisor::Deadline::soft);
  ProgressBar bar(std::nullopt);
  const Audit audit =
      audit_ledgers(arguments.files, {arguments.seed, supervisor.limits(bar)}).answer;
  bar.erase();
  if (!audit.merged.warning.empty()) tell("warning: " + audit.merged.warning);
  if (interrupted() || !audit.passed())
    return Supervisor::stopped("after recounting " + plural(audit.recounted, "unit"));
  print(describe(audit));
  return Exit::answered;
}

}  // namespace

void add_audit(CommandLine& line) {
  const auto arguments = std::make_shared<AuditArguments>();
  const Command command = line.add("audit", "Recount a sample of a long count's ledgers",
                                   [=] { return run_audit(*arguments); });
  command.arguments("FILE", "Ledgers that --checkpoint wrote", arguments->files);
  command.option("--time-limit", "SECONDS", "Recount for this long at most (default: 10)",
                 [=](const auto& name, const auto& text) {
                   arguments->search.time_limit = parse_seconds(name, text);
                 });
  command.option(
      "--seed", "S", "Recount in the same order as an earlier audit",
      [=](const auto& name, const auto& text) { arguments->seed = parse_whole(name, text, 0); });
  add_threads_option(command, arguments->search.threads);
}

}  // namespace queens::cli
