#include <fmt/format.h>

#include <queens/long_count.hpp>

#include "cli/common/progress.hpp"
#include "cli/common/search_options.hpp"
#include "cli/common/streams.hpp"
#include "cli/common/values.hpp"
#include "cli/queens/commands.hpp"
#include "queens/formats/write/reports.hpp"

namespace queens::cli {
namespace {

struct AuditArguments {
  std::vector<std::string> files;
  SearchOptions search;
  std::optional<std::uint64_t> seed;
  std::optional<std::uint64_t> batches;
  bool json = false;
};

Exit report_no_pass(const Audit& audit) {
  if (audit.merged.recorded == 0) {
    tell("the audit did not pass: these ledgers have no records, so nothing was checked");
    return Exit::stopped;
  }
  if (audit.batches_wanted == 0)
    return Supervisor::stopped("after recounting " + plural(audit.recounted, "unit") +
                               ", so the audit did not pass; it needs more time");
  return Supervisor::stopped(
      fmt::format("after recounting {} of the {} batches, so the audit did not pass",
                  audit.whole_batches.size(), audit.batches_wanted));
}

Exit run_audit(const AuditArguments& arguments) {
  SearchOptions search = arguments.search;
  if (!search.time_limit && !arguments.batches) search.time_limit = Seconds(10);
  const Supervisor supervisor(search, Supervisor::Deadline::soft);
  ProgressBar bar(std::nullopt);
  const AuditOptions options{arguments.seed, supervisor.limits(bar), arguments.batches, notices()};
  const Audit audit = audit_ledgers(arguments.files, options).answer;
  bar.erase();
  if (interrupted() || !audit.passed()) return report_no_pass(audit);
  print(arguments.json ? audit_to_json(audit) + '\n' : describe(audit));
  return Exit::answered;
}

}  // namespace

void add_audit(CommandLine& line) {
  const auto [command, arguments] =
      line.add("audit", "Check a long count by recounting a sample of it", run_audit);
  command.arguments("FILE", "Ledgers that --checkpoint wrote", arguments->files);
  add_whole_option(command, "--batches", "K",
                   "Recount K whole batches of the work, chosen by a hash of the ledgers",
                   arguments->batches, 1);
  add_time_limit_option(command, arguments->search.time_limit,
                        "Recount for this long at most (default: 10, or none with --batches)");
  add_whole_option(command, "--seed", "S",
                   "Use this seed to choose what to recount, such as to repeat an audit",
                   arguments->seed);
  add_json_option(command, "A report (the default), or a JSON object", arguments->json);
  add_threads_option(command, arguments->search.threads);
}

}  // namespace queens::cli
