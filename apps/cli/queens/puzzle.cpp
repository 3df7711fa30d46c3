#include <fmt/format.h>

#include <memory>

#include "cli/common/interrupt.hpp"
#include "cli/common/streams.hpp"
#include "cli/common/values.hpp"
#include "cli/queens/commands.hpp"
#include "cli/queens/puzzle_options.hpp"
#include "queens/formats/write/svg.hpp"

namespace queens::cli {
namespace {

struct PuzzleArguments {
  std::string size;
  PuzzleOptions puzzle;
  bool svg = false;
};

Exit run_puzzle(PuzzleArguments arguments) {
  const Interrupt interrupt;
  const bool seeded = arguments.puzzle.seed.has_value();
  const Board board = make_puzzle(parse_puzzle_size(arguments.size), arguments.puzzle);
  formats::Sink sink(print);
  if (arguments.svg) {
    write_svg(board, std::vector<Solution>(1), sink);
  } else {
    for (int i = 0; i < std::ssize(board.regions); ++i) {
      sink.put(static_cast<char>('A' + board.regions[i]));
      if ((i + 1) % board.size == 0) sink.put('\n');
    }
  }
  sink.flush();
  if (!seeded) tell(fmt::format("--seed {} makes this puzzle again", *arguments.puzzle.seed));
  return Exit::answered;
}

}  // namespace

void add_puzzle(CommandLine& line) {
  const auto arguments = std::make_shared<PuzzleArguments>();
  const Command command = line.add("puzzle", "Print a region puzzle with exactly one solution",
                                   [=] { return run_puzzle(*arguments); });
  command.argument(
      "N", fmt::format("Its size, from {} to {}", game::kSmallestPuzzle, game::kLargestPuzzle),
      arguments->size);
  add_puzzle_options(command, arguments->puzzle);
  command.option("--format", "text|svg", "A grid of letters (the default), or a picture to print",
                 [=](const auto& name, const auto& text) {
                   arguments->svg = parse_word(name, text, {"text", "svg"}) == "svg";
                 });
}

}  // namespace queens::cli
