#include <fmt/format.h>

#include <memory>

#include <queens/queens.hpp>

#include "programs/common/progress.hpp"
#include "programs/common/search_options.hpp"
#include "programs/common/streams.hpp"
#include "programs/common/values.hpp"
#include "programs/queens/board_options.hpp"
#include "programs/queens/commands.hpp"
#include "solvers/count/plan.hpp"

namespace queens::programs {
namespace {

struct CountArguments {
  BoardOptions board;
  SearchOptions search;
  CountOptions options;
  std::optional<bool> progress;
  bool json = false;
};

std::string as_json(const Board& board, const CountOptions& options, Count total) {
  std::string object = fmt::format(R"({{"n":{},"count":"{}")", board.size, total);
  if (options.distinct) object += R"(,"distinct":true)";
  if (options.row_split) object += fmt::format(R"(,"row_split":"{:x}")", *options.row_split);
  return object + '}';
}

Exit run_count(const CountArguments& arguments) {
  const Board board = load_board(arguments.board, {.empty = counting::kMaxSize}).board;
  const Search search(arguments.search);
  ProgressBar bar(arguments.progress);
  CountOptions options = arguments.options;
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
  print((arguments.json ? as_json(board, options, result.count) : to_string(result.count)) + '\n');
  return Exit::answered;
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
  add_json_option(command, "The bare number (the default), or a JSON object", arguments->json);
  add_search_options(command, arguments->search);
  command.toggle("progress", "Show progress even if standard error is no terminal",
                 arguments->progress);
}

}  // namespace queens::programs
