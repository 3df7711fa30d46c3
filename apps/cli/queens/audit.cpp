#include "queens/ledger/audit.hpp"

#include <fmt/format.h>

#include <memory>
#include <random>

#include "cli/common/progress.hpp"
#include "cli/common/search_options.hpp"
#include "cli/common/streams.hpp"
#include "cli/common/values.hpp"
#include "cli/queens/commands.hpp"
#include "queens/board/request.hpp"
#include "queens/count/published.hpp"

namespace queens::cli {
namespace {

struct AuditArguments {
  std::vector<std::string> files;
  SearchOptions search{.time_limit = Seconds(10)};
  std::optional<std::uint64_t> seed;
};

std::string check_total(const counting::Merged& merged, const Limits& limits) {
  if (!merged.gaps.empty()) return "The total was not checked, since the count is not complete.";
  const int n = merged.plan.n();
  Stop stop(limits.stop, *limits.time_limit / 2);
  const bool checked = counting::check_congruence(n, merged.sum, threads_for(limits), stop);
  const std::string warning = compare_with_published(n, counting::Counted::solutions, merged.sum);
  if (!warning.empty()) tell("warning: " + warning);
  return checked ? fmt::format(
                       "The total, {}, equals the number of solutions with half-turn symmetry "
                       "modulo 8.",
                       merged.sum)
                 : "The total was not checked modulo 8, since time ran out.";
}

Exit run_audit(const AuditArguments& arguments) {
  const Search search(arguments.search);
  const counting::Merged merged = counting::merge(arguments.files);
  Stop stop = stop_for(search.limits());
  const std::string total = check_total(merged, search.limits());
  const std::uint64_t seed = arguments.seed.value_or(std::random_device()());
  ProgressBar bar(std::nullopt);
  const auto by_device =
      recount_witnesses(merged, seed, threads_for(search.limits()), stop, [&](double share) {
        bar.update(std::min(std::max(share, stop.elapsed() / *arguments.search.time_limit), 1.0));
      });
  bar.erase();

  std::size_t checked = 0;
  std::string devices;
  for (const auto& [device, units] : by_device) {
    checked += units;
    devices += fmt::format("  {} from {}\n", units, device);
  }
  if (search.interrupted() || (checked == 0 && !merged.records.empty())) {
    return search.stopped("after recounting " + plural(checked, "unit"));
  }
  print(fmt::format(
      "audit passed: n = {}, with {} of the {} batches recorded\n"
      "Every record has the right checksum.\n"
      "The witness units of {} of them were recounted by a plain search (--seed {}), and all "
      "agree:\n{}{}\n"
      "This does not prove the total. A witness is one unit in {}, so a fault in only a few units, "
      "or\n"
      "in adding them up, could be missed. The recount shares the work plan, and most wrong totals "
      "are\n"
      "right modulo 8. Only a second count, merged with this one, checks every batch.\n",
      merged.plan.n(), merged.records.size(), merged.plan.batches(), checked, seed, devices, total,
      merged.plan.batch_size()));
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
