#include <fmt/format.h>

#include <cstdint>
#include <memory>
#include <random>
#include <stdexcept>
#include <string>
#include <vector>

#include <queens/queens.hpp>

#include "cli/common/search_options.hpp"
#include "cli/common/streams.hpp"
#include "cli/common/values.hpp"
#include "cli/counting/board_options.hpp"
#include "cli/queens/commands.hpp"
#include "cli/queens/solve_batch.hpp"

namespace queens::cli {
namespace {

struct SolveArguments {
  std::vector<std::string> boards;
  BoardOptions board;
  SearchOptions search;
  std::optional<Format> format;
  bool batch = false;
  bool random = false;
  std::optional<std::uint64_t> seed;
};

Exit solve_one(const SolveArguments& arguments) {
  const Supervisor supervisor(arguments.search);
  const NamedBoard named = load_board(arguments.board);
  const Board& board = named.board;
  SolutionWriter writer(board, print, {arguments.format, arguments.board.base(), named.notation});

  SolveOptions options{.seed = arguments.seed, .limits = supervisor.limits()};
  const SolveResult result = solve(board, options);
  supervisor.report(result.statistics);
  if (arguments.search.stats && options.seed) print_error(fmt::format("seed: {}\n", *options.seed));
  if (!result.finished) return Supervisor::stopped("before a solution was found");
  if (result.solution) writer.write(*result.solution);
  writer.finish();
  return result.solution ? Exit::answered : report_no_solution(named, supervisor);
}

Exit run_solve(SolveArguments arguments) {
  if (arguments.random && !arguments.seed) arguments.seed = std::random_device()();
  if (arguments.batch) {
    if (arguments.format.value_or(Format::json) != Format::json)
      throw std::invalid_argument("--batch writes JSON, so it can't go with this --format");
    return solve_files(arguments.boards, arguments.board, arguments.search, arguments.seed);
  }
  if (arguments.boards.size() > 1) {
    throw std::invalid_argument(quote(arguments.boards[1]) +
                                " is not expected here (see 'queens solve --help')");
  }
  arguments.board.board = arguments.boards.front();
  return solve_one(arguments);
}

}  // namespace

void add_solve(CommandLine& line) {
  const auto arguments = std::make_shared<SolveArguments>();
  const Command command =
      line.add("solve", "Print one solution", [=] { return run_solve(*arguments); });
  command.arguments("BOARD", "A size, or a file with a board; - for standard input",
                    arguments->boards);
  command.flag(
      "--batch",
      "Solve several boards, and print a line of JSON for each; each has its own time limit",
      arguments->batch);
  add_condition_options(command, arguments->board);
  add_format_option(command, arguments->format);
  command.flag("--random", "Choose the solution at random", arguments->random);
  command.option(
      "--seed", "S", "Choose at random, but get the same solution each time for the same S",
      [=](const auto& name, const auto& text) { arguments->seed = parse_whole(name, text, 0); });
  add_search_options(command, arguments->search);
}

}  // namespace queens::cli
