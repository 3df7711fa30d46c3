#include <fmt/format.h>

#include <utility>
#include <vector>

#include <queens/weights.hpp>

#include "cli/common/search_options.hpp"
#include "cli/common/streams.hpp"
#include "cli/counting/board_options.hpp"
#include "cli/queens/commands.hpp"
#include "text/strings.hpp"

namespace queens::cli {
namespace {

struct BestArguments {
  std::string file;
  BoardOptions board;
  SearchOptions search;
  std::optional<Format> format;
  std::optional<DecimalMark> decimal;
  std::optional<Totals> totals;
  bool minimise = false;
};

NamedBoard board_for(BoardOptions options, int size) {
  if (!options.board) options.board = std::to_string(size);
  if (!options.reading.size) options.reading.size = size;
  return load_board(options);
}

/// Each may need the other's size: a list of queens has none, and the weights may be in doubt.
std::pair<WeightGrid, NamedBoard> load_weights_and_board(const BestArguments& arguments) {
  const BoardOptions& options = arguments.board;
  std::optional<NamedBoard> named;
  if (options.board && looks_like_number(*options.board)) named = load_board(options);
  WeightGrid grid = read_file(arguments.file, options.encoding, [&](std::string_view text) {
    const auto read = [&] {
      return read_weights(text, {arguments.decimal, notices_about(arguments.file), arguments.totals,
                                 named ? named->board.size : options.reading.size});
    };
    try {
      return read();
    } catch (const ReadError& error) {
      if (named || !options.board || error.notice().settings != std::vector{Setting::totals}) throw;
    }
    named = load_board(options);
    return read();
  });
  if (!named) named = board_for(options, grid.size);
  return {std::move(grid), std::move(*named)};
}

Exit run_best(const BestArguments& arguments) {
  const Supervisor supervisor(arguments.search);
  const auto [grid, named] = load_weights_and_board(arguments);
  WriteOptions writing{arguments.format, arguments.board.base(), named.notation};
  const SolutionWriter format_holds_board(named.board, print, writing);

  const auto [finished, found, statistics] =
      best(named.board, grid, {arguments.minimise, supervisor.limits()});
  supervisor.report(statistics);
  if (finished && !found.solution) return report_no_solution(named, supervisor);
  if (!found.solution) return Supervisor::stopped("before a solution was found");

  if (finished) writing.value = to_string(found.value);
  std::string drawn = to_text(named.board, *found.solution, writing);
  if (finished) {
    print(drawn);
    return Exit::answered;
  }
  drawn.pop_back();
  return Supervisor::stopped(fmt::format(
      "before the best was proved\nbest so far: {}\nbound: {} (no solution has a {} sum)\n{}",
      to_string(found.value), to_string(found.bound), arguments.minimise ? "smaller" : "larger",
      drawn));
}

}  // namespace

void add_best(CommandLine& line) {
  const auto [command, arguments] =
      line.add("best", "Print the solution with the largest sum of weights", run_best);
  command.argument("FILE", "A square grid of weights; - for standard input", arguments->file);
  command.flag("--minimise,--minimize", "Find the smallest sum instead", arguments->minimise);
  add_weights_options(command, arguments->decimal, arguments->totals);
  add_extra_board_options(command, arguments->board);
  add_format_option(command, arguments->format);
  add_search_options(command, arguments->search);
}

}  // namespace queens::cli
