#include "cli/queens/puzzle_options.hpp"

#include "cli/common/values.hpp"

namespace queens::cli {

void add_puzzle_options(const Command& command, PuzzleChoice& options) {
  command.option("--seed", "S", "Make the same puzzle each time for the same S",
                 [&options](const auto& name, const auto& text) {
                   options.seed = parse_whole(name, text, 0);
                 });
  command.option("--difficulty", "easy|medium|hard", "How hard the puzzle is (default: medium)",
                 [&options](const auto& name, const auto& text) {
                   using enum game::Difficulty;
                   const std::string_view word = parse_word(name, text, {"easy", "medium", "hard"});
                   options.difficulty = word == "easy" ? easy : medium;
                   if (word == "hard") options.difficulty = hard;
                 });
  command.option("--style", "blobs|symmetric",
                 "The pattern of the puzzle's regions (default: blobs)",
                 [&options](const auto& name, const auto& text) {
                   using enum game::PuzzleStyle;
                   const std::string_view word = parse_word(name, text, {"blobs", "symmetric"});
                   options.style = word == "blobs" ? blobs : symmetric;
                 });
}

int parse_puzzle_size(const std::string& text) {
  return static_cast<int>(
      parse_whole("a puzzle's size", text, game::Puzzle::kMinSize, game::Puzzle::kMaxSize));
}

}  // namespace queens::cli
