#include "cli/queens/count_arguments.hpp"

#include <fmt/format.h>

#include <initializer_list>
#include <stdexcept>
#include <string_view>

#include "cli/common/choice_option.hpp"
#include "cli/common/values.hpp"
#include "cli/queens/size_range.hpp"

namespace queens::cli {
namespace {

struct Argument {
  std::string_view name;
  bool given;
};

/// `purpose` says what `one` is for, and so why it takes none of the others.
void keep_apart(Argument one, std::string_view purpose, std::initializer_list<Argument> others) {
  for (const Argument& other : others) {
    if (!one.given || !other.given) continue;
    throw std::invalid_argument(
        fmt::format("{} {}, so it can't go with {}", one.name, purpose, other.name));
  }
}

}  // namespace

void add_count_arguments(const Command& command, CountArguments& arguments) {
  command.argument("BOARD", "A size, a range of sizes A..B, or a file; - for standard input",
                   arguments.board.board.emplace());
  add_condition_options(command, arguments.board);
  CountOptions& options = arguments.options;
  command.flag("--distinct", "Count rotations and reflections of a solution as one",
               options.distinct);
  add_choice_option<Turn>(command, "--symmetry", kTurnNames,
                          "Count only the solutions that look the same after this turn",
                          options.symmetry);
  command.flag("--by-square", "For each square, count the solutions with a queen on it",
               arguments.by_square);
  command.option("--row-split", "HEXMASK",
                 "Count only the solutions whose queens on black squares are in exactly these rows",
                 [&options](const auto& name, const auto& text) {
                   options.row_split = parse_hex(name, text);
                 });
  command.option("--format", "text|json|svg",
                 "Bare numbers (the default), JSON, or a heat map for --by-square",
                 [&arguments](const auto& name, const auto& text) {
                   const std::string_view word = parse_word(name, text, {"text", "json", "svg"});
                   arguments.counting.json = word == "json";
                   arguments.svg = word == "svg";
                 });
  add_counting_options(command, arguments.counting);
  add_estimate_options(command, arguments.estimate);
  add_search_options(command, arguments.search);
}

void refuse_clashes(const CountArguments& arguments) {
  const BoardOptions& board = arguments.board;
  const Argument range{"a range", looks_like_range(board.board.value())};
  const Argument distinct{"--distinct", arguments.options.distinct};
  const Argument symmetry{"--symmetry", arguments.options.symmetry.has_value()};
  const Argument by_square{"--by-square", arguments.by_square};
  const Argument row_split{"--row-split", arguments.options.row_split.has_value()};
  const Argument gpu{"--device gpu", arguments.counting.device == Device::gpu};
  const Argument checkpoint{"--checkpoint", arguments.counting.checkpoint.has_value()};
  const Argument shard{"--shard", arguments.counting.shard.has_value()};
  const Argument estimate{"--estimate", arguments.estimate.wanted};

  keep_apart(range, "gives one exact count for each of several empty boards",
             {by_square,
              row_split,
              checkpoint,
              shard,
              estimate,
              {"--place", !board.place.empty()},
              {"--block", !board.block.empty()},
              {"--diagonals", board.reading.diagonals.has_value()},
              {"--size", board.reading.size.has_value()},
              {"--input-format", board.reading.format.has_value()}});
  for (const Argument recorded : {checkpoint, shard}) {
    keep_apart(recorded, "records the count of all of a board's solutions",
               {distinct, symmetry, by_square, row_split, estimate});
  }
  keep_apart(estimate, "is for the full count", {distinct, symmetry, by_square, row_split});
  keep_apart(by_square, "counts every solution, on the CPU", {distinct, symmetry, row_split, gpu});
  keep_apart(symmetry, "counts every solution that the turn leaves unchanged, on the CPU",
             {distinct, row_split, gpu});
  if (!estimate.given && (arguments.estimate.seed || arguments.estimate.samples))
    throw std::invalid_argument("--seed and --samples need --estimate");
  if (arguments.svg && !by_square.given)
    throw std::invalid_argument("--format svg draws a heat map, so it needs --by-square");
}

}  // namespace queens::cli
