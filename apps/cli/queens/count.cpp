#include <fmt/format.h>

#include <memory>

#include <queens/by_square.hpp>
#include <queens/json.hpp>
#include <queens/queens.hpp>

#include "cli/common/progress.hpp"
#include "cli/common/streams.hpp"
#include "cli/queens/commands.hpp"
#include "cli/queens/count_arguments.hpp"
#include "cli/queens/size_range.hpp"

namespace queens::cli {
namespace {

int largest_empty_board(const CountOptions& options) {
  return options.symmetry == Turn::quarter ? CountOptions::kMaxQuarterTurnSize
                                           : CountOptions::kMaxEmptySize;
}

CountOptions options_within(const Limits& limits, const CountArguments& arguments) {
  CountOptions options = arguments.options;
  options.device = arguments.counting.device;
  options.limits = limits;
  options.notify = notices();
  return options;
}

Exit count_one_board(const CountArguments& arguments, const Supervisor& supervisor) {
  const Board board =
      load_board(arguments.board, {.empty = largest_empty_board(arguments.options)}).board;
  const CountingOptions& counting = arguments.counting;
  if (arguments.estimate.wanted)
    return print_estimate(board, arguments.estimate, counting, supervisor);

  ProgressBar bar(counting.progress);
  const LedgerOptions ledger = ledger_options(counting, supervisor.limits(bar));
  const CountOptions options = options_within(ledger.limits, arguments);
  if (!options.distinct && !options.row_split && !options.symmetry)
    advise_checkpoint(board, counting, ledger.limits);
  const CountResult result = counting.checkpoint
                                 ? count_with_ledger(board, *counting.checkpoint, ledger)
                                 : count(board, options);
  bar.erase();
  supervisor.report(result.statistics);
  return conclude(board.size, result, counting, options);
}

Exit count_each_size(const CountArguments& arguments, const Supervisor& supervisor) {
  const SizeRange range =
      parse_size_range(arguments.board.board.value(), largest_empty_board(arguments.options));
  for (int n = range.first; n <= range.last; ++n) {
    ProgressBar bar(arguments.counting.progress);
    const CountOptions options = options_within(supervisor.limits(bar), arguments);
    const CountResult result = count(n, options);
    bar.erase();
    supervisor.report(result.statistics);
    if (!result.finished) {
      return Supervisor::stopped(
          fmt::format("at n = {}, with {:.3g}% of its work done", n, 100 * result.share_done));
    }
    print(arguments.counting.json ? count_to_json(n, result.count, options) + '\n'
                                  : fmt::format("{} {}\n", n, result.count));
  }
  return Exit::answered;
}

Exit count_each_square(const CountArguments& arguments, const Supervisor& supervisor) {
  const NamedBoard named = load_board(
      arguments.board,
      {.empty = BySquareOptions::kMaxEmptySize, .with_conditions = BySquareOptions::kMaxSize});
  ProgressBar bar(arguments.counting.progress);
  const auto [finished, counts, statistics] =
      count_by_square(named.board, {.limits = supervisor.limits(bar)});
  bar.erase();
  supervisor.report(statistics);
  if (!finished) return Supervisor::stopped("before the squares were counted");
  if (arguments.svg) {
    print(square_counts_to_svg(counts, named));
  } else if (arguments.counting.json) {
    print(square_counts_to_json(counts) + '\n');
  } else {
    print(square_counts_to_text(counts));
  }
  return Exit::answered;
}

Exit run_count(const CountArguments& arguments) {
  const Supervisor supervisor(arguments.search);
  refuse_clashes(arguments);
  if (looks_like_range(arguments.board.board.value()))
    return count_each_size(arguments, supervisor);
  return arguments.by_square ? count_each_square(arguments, supervisor)
                             : count_one_board(arguments, supervisor);
}

}  // namespace

void add_count(CommandLine& line) {
  const auto arguments = std::make_shared<CountArguments>();
  const Command command = line.add("count", "Print how many solutions there are",
                                   [=] { return run_count(*arguments); });
  add_count_arguments(command, *arguments);
}

}  // namespace queens::cli
