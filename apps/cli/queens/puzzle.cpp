#include <fmt/format.h>

#include <memory>

#include <queens/write.hpp>

#include "cli/common/streams.hpp"
#include "cli/common/supervisor.hpp"
#include "cli/common/values.hpp"
#include "cli/queens/commands.hpp"
#include "cli/queens/puzzle_options.hpp"

namespace queens::cli {
namespace {

struct PuzzleArguments {
  std::string size;
  PuzzleChoice puzzle;
  bool svg = false;
};

Exit run_puzzle(const PuzzleArguments& arguments) {
  const Supervisor supervisor;
  const std::optional<game::Puzzle> puzzle =
      game::make_puzzle(parse_puzzle_size(arguments.size),
                        arguments.puzzle.within(supervisor.limits()))
          .answer;
  if (!puzzle) return Supervisor::stopped("before the puzzle was made");
  print(arguments.svg ? draw_empty(puzzle->board) : regions_to_text(puzzle->board));
  if (!arguments.puzzle.seed) tell(fmt::format("--seed {} makes this puzzle again", puzzle->seed));
  return Exit::answered;
}

}  // namespace

void add_puzzle(CommandLine& line) {
  const auto arguments = std::make_shared<PuzzleArguments>();
  const Command command = line.add("puzzle", "Print a region puzzle with exactly one solution",
                                   [=] { return run_puzzle(*arguments); });
  command.argument(
      "N", fmt::format("Its size, from {} to {}", game::Puzzle::kMinSize, game::Puzzle::kMaxSize),
      arguments->size);
  add_puzzle_options(command, arguments->puzzle);
  command.option("--format", "text|svg", "A grid of letters (the default), or a picture to print",
                 [=](const auto& name, const auto& text) {
                   arguments->svg = parse_word(name, text, {"text", "svg"}) == "svg";
                 });
}

}  // namespace queens::cli
