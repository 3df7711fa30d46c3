#include "cli/queens/puzzle_options.hpp"

#include <fmt/format.h>

#include "cli/common/values.hpp"
#include "queens/game/words.hpp"

namespace queens::cli {

void add_puzzle_options(const Command& command, PuzzleChoice& options) {
  using namespace game;
  add_whole_option(command, "--seed", "S", "Make the same puzzle each time for the same S",
                   options.seed);
  const PuzzleOptions usual;
  add_choice_option<Difficulty>(command, "--difficulty", kPuzzleDifficultyNames,
                                fmt::format("How hard the puzzle is (default: {})",
                                            name_in(kDifficultyNames, usual.difficulty)),
                                options.difficulty);
  add_choice_option<PuzzleStyle>(command, "--style", kPuzzleStyleNames,
                                 fmt::format("The pattern of the puzzle's regions (default: {})",
                                             name_in(kPuzzleStyleNames, usual.style)),
                                 options.style);
}

int parse_puzzle_size(const std::string& text) {
  return static_cast<int>(
      parse_whole("a puzzle's size", text, game::Puzzle::kMinSize, game::Puzzle::kMaxSize));
}

}  // namespace queens::cli
