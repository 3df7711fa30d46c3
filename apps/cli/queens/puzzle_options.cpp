#include "cli/queens/puzzle_options.hpp"

#include <random>

#include "cli/common/values.hpp"

namespace queens::cli {

void add_puzzle_options(const Command& command, PuzzleOptions& options) {
  command.option("--seed", "S", "Make the same puzzle each time",
                 [&options](const auto& name, const auto& text) {
                   options.seed = parse_whole(name, text, 0);
                 });
  command.option("--difficulty", "easy|medium|hard",
                 "The reasoning that it takes (default: medium)",
                 [&options](const auto& name, const auto& text) {
                   using enum game::Difficulty;
                   const std::string_view word = parse_word(name, text, {"easy", "medium", "hard"});
                   options.difficulty = word == "easy" ? easy : medium;
                   if (word == "hard") options.difficulty = hard;
                 });
}

int parse_puzzle_size(const std::string& text) {
  return static_cast<int>(
      parse_whole("a puzzle's size", text, game::kSmallestPuzzle, game::kLargestPuzzle));
}

Board make_puzzle(int size, PuzzleOptions& options) {
  if (!options.seed) options.seed = std::random_device()();
  return game::make_puzzle(size, options.difficulty.value_or(game::Difficulty::medium),
                           *options.seed);
}

}  // namespace queens::cli
