#include <fmt/format.h>

#include <cstdint>
#include <memory>
#include <random>

#include <queens/queens.hpp>

#include "cli/common/search_options.hpp"
#include "cli/common/streams.hpp"
#include "cli/common/values.hpp"
#include "cli/counting/board_options.hpp"
#include "cli/queens/commands.hpp"

namespace queens::cli {
namespace {

struct SolveArguments {
  BoardOptions board;
  SearchOptions search;
  std::optional<Format> format;
  bool random = false;
  std::optional<std::uint64_t> seed;
};

Exit run_solve(const SolveArguments& arguments) {
  const Supervisor supervisor(arguments.search);
  const NamedBoard named = load_board(arguments.board);
  const Board& board = named.board;
  SolutionWriter writer(board, print, {arguments.format, arguments.board.base(), named.notation});

  SolveOptions options{.seed = arguments.seed, .limits = supervisor.limits()};
  if (arguments.random && !options.seed) options.seed = std::random_device()();

  const SolveResult result = solve(board, options);
  supervisor.report(result.statistics);
  if (arguments.search.stats && options.seed) print_error(fmt::format("seed: {}\n", *options.seed));
  if (!result.finished) return Supervisor::stopped("before a solution was found");
  if (result.solution) writer.write(*result.solution);
  writer.finish();
  return result.solution ? Exit::answered : report_no_solution(named, supervisor);
}

}  // namespace

void add_solve(CommandLine& line) {
  const auto arguments = std::make_shared<SolveArguments>();
  const Command command =
      line.add("solve", "Print one solution", [=] { return run_solve(*arguments); });
  add_board_options(command, arguments->board);
  add_format_option(command, arguments->format);
  command.flag("--random", "Choose the solution at random", arguments->random);
  command.option(
      "--seed", "S", "Choose the same random solution each time",
      [=](const auto& name, const auto& text) { arguments->seed = parse_whole(name, text, 0); });
  add_search_options(command, arguments->search);
}

}  // namespace queens::cli
