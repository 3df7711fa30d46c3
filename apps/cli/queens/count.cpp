#include <fmt/format.h>

#include <memory>

#include <queens/queens.hpp>

#include "cli/common/progress.hpp"
#include "cli/common/streams.hpp"
#include "cli/common/values.hpp"
#include "cli/counting/long_count.hpp"
#include "cli/queens/board_options.hpp"
#include "cli/queens/commands.hpp"
#include "cli/queens/estimate.hpp"
#include "queens/board/request.hpp"
#include "queens/board/rules.hpp"
#include "queens/count/devices.hpp"
#include "queens/count/run.hpp"

namespace queens::cli {
namespace {

struct CountArguments {
  BoardOptions board;
  SearchOptions search;
  CountOptions options;
  LongCountOptions whole;
  EstimateOptions estimate;
};

/// Conditions, classes and row splits.
Exit count_some(const Board& board, const CountArguments& arguments, const Search& search) {
  ProgressBar bar(arguments.whole.progress);
  CountOptions options = arguments.options;
  options.device = arguments.whole.device;
  options.limits = search.limits();
  options.progress = [&](double share) { bar.update(share); };
  const CountResult result = count(board, options);
  bar.erase();
  search.report(result.statistics);
  if (!result.finished) {
    return search.stopped(fmt::format("with {:.3g}% of the work done; the count is at least {}",
                                      100 * bar.share_done(), result.count));
  }
  if (!result.warning.empty()) tell("warning: " + result.warning);
  std::string object = fmt::format(R"({{"n":{},"count":"{}")", board.size, result.count);
  if (options.distinct) object += R"(,"distinct":true)";
  if (options.row_split) object += fmt::format(R"(,"row_split":"{:x}")", *options.row_split);
  print((arguments.whole.json ? object + '}' : to_string(result.count)) + '\n');
  return Exit::answered;
}

Exit count_all(const counting::Plan& plan, const LongCountOptions& options, const Search& search) {
  Stop stop = stop_for(search.limits());
  const unsigned threads = threads_for(search.limits());
  const counting::CounterMakers makers = counters_for(plan, options.device, threads);
  counting::Account account = open_account(plan, options);
  advise_checkpoint(options, rough_time(plan, options.device, threads));
  ProgressBar bar(options.progress, account.share_done());
  const counting::Total total =
      run(plan, account.to_do(), makers, stop,
          {[&](double share) { bar.update(share); }, [&](auto results) { account.add(results); }});
  bar.erase();
  search.report(
      {total.method(), total.nodes, static_cast<unsigned>(makers.size()), stop.elapsed()});
  return conclude(plan, account, options, search);
}

Exit run_count(const CountArguments& arguments) {
  const Board board = load_board(arguments.board, {.empty = counting::kMaxSize}).board;
  const bool recorded = arguments.whole.checkpoint || arguments.whole.shard;
  const bool some =
      has_conditions(board) || arguments.options.distinct || arguments.options.row_split;
  if (some && (recorded || arguments.estimate.wanted)) {
    throw std::invalid_argument(
        "--checkpoint, --shard and --estimate are for the full count of an empty board, without "
        "conditions, --distinct or --row-split");
  }
  if (recorded && arguments.estimate.wanted)
    throw std::invalid_argument("--estimate takes no --checkpoint or --shard");
  if (!arguments.estimate.wanted && (arguments.estimate.seed || arguments.estimate.samples)) {
    throw std::invalid_argument("--seed and --samples need --estimate");
  }
  const Search search(arguments.search);
  if (some) return count_some(board, arguments, search);
  const counting::Plan plan = counting::Plan::whole(board.size);
  return arguments.estimate.wanted
             ? print_estimate(plan, arguments.estimate, arguments.whole, search)
             : count_all(plan, arguments.whole, search);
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
  add_long_count_options(command, arguments->whole);
  add_estimate_options(command, arguments->estimate);
  add_search_options(command, arguments->search);
}

}  // namespace queens::cli
