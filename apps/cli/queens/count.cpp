
#include <memory>

#include <queens/queens.hpp>

#include "cli/common/progress.hpp"
#include "cli/common/values.hpp"
#include "cli/counting/long_count.hpp"
#include "cli/queens/board_options.hpp"
#include "cli/queens/commands.hpp"
#include "cli/queens/estimate.hpp"

namespace queens::cli {
namespace {

struct CountArguments {
  BoardOptions board;
  SearchOptions search;
  CountOptions options;
  CountingOptions counting;
  EstimateArguments estimate;
};

/// Whether it is the count of every solution of an empty board. Throws if it must be, and is not.
bool is_whole_count(const Board& board, const CountArguments& arguments) {
  const bool recorded = arguments.counting.checkpoint || arguments.counting.shard;
  const bool whole =
      !board.has_conditions() && !arguments.options.distinct && !arguments.options.row_split;
  if (!whole && (recorded || arguments.estimate.wanted)) {
    throw std::invalid_argument(
        "--checkpoint, --shard and --estimate are for the full count of an empty board, without "
        "conditions, --distinct or --row-split");
  }
  if (recorded && arguments.estimate.wanted)
    throw std::invalid_argument("--estimate takes no --checkpoint or --shard");
  if (!arguments.estimate.wanted && (arguments.estimate.seed || arguments.estimate.samples)) {
    throw std::invalid_argument("--seed and --samples need --estimate");
  }
  return whole;
}

Exit run_count(const CountArguments& arguments) {
  const Supervisor supervisor(arguments.search);
  const Board board = load_board(arguments.board, {.empty = CountOptions::kMaxEmptySize}).board;
  const bool whole = is_whole_count(board, arguments);
  const CountingOptions& counting = arguments.counting;
  if (arguments.estimate.wanted)
    return print_estimate(board.size, arguments.estimate, counting, supervisor);

  ProgressBar bar(counting.progress);
  const LedgerOptions ledger = ledger_options(counting, supervisor.limits(bar));
  if (whole) advise_checkpoint(board.size, counting, ledger.limits);
  CountOptions options = arguments.options;
  options.device = counting.device;
  options.limits = ledger.limits;
  const CountResult result = counting.checkpoint
                                 ? count_with_ledger(board, *counting.checkpoint, ledger)
                                 : count(board, options);
  bar.erase();
  supervisor.report(result.statistics);
  return conclude(board.size, result, counting, options);
}

}  // namespace

void add_count(CommandLine& line) {
  const auto arguments = std::make_shared<CountArguments>();
  const Command command = line.add("count", "Print how many solutions there are",
                                   [=] { return run_count(*arguments); });
  add_board_options(command, arguments->board);
  command.flag("--distinct", "Count one of each symmetry class", arguments->options.distinct);
  command.option("--row-split", "HEXMASK",
                 "Count only where the queens on black squares stand in exactly these rows",
                 [=](const auto& name, const auto& text) {
                   arguments->options.row_split = parse_hex(name, text);
                 });
  add_counting_options(command, arguments->counting);
  add_estimate_options(command, arguments->estimate);
  add_search_options(command, arguments->search);
}

}  // namespace queens::cli
