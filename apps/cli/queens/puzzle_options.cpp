#include "cli/queens/puzzle_options.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/common/values.hpp"
#include "queens/game/words.hpp"

namespace queens::cli {
namespace {

template <class Enum>
void add_named_option(const Command& command, const char* option, std::string_view help,
                      std::span<const std::string_view> names, Enum usual,
                      std::optional<Enum>& choice) {
  command.option(option, fmt::format("{}", fmt::join(names, "|")),
                 fmt::format("{} (default: {})", help, game::name_in(names, usual)),
                 [names, &choice](const auto& name, const auto& text) {
                   choice = game::named<Enum>(names,
                                              parse_word(name, text, {names.begin(), names.end()}));
                 });
}

}  // namespace

void add_puzzle_options(const Command& command, PuzzleChoice& options) {
  command.option("--seed", "S", "Make the same puzzle each time for the same S",
                 [&options](const auto& name, const auto& text) {
                   options.seed = parse_whole(name, text, 0);
                 });
  const game::PuzzleOptions usual;
  add_named_option(command, "--difficulty", "How hard the puzzle is", game::kPuzzleDifficultyNames,
                   usual.difficulty, options.difficulty);
  add_named_option(command, "--style", "The pattern of the puzzle's regions",
                   game::kPuzzleStyleNames, usual.style, options.style);
}

int parse_puzzle_size(const std::string& text) {
  return static_cast<int>(
      parse_whole("a puzzle's size", text, game::Puzzle::kMinSize, game::Puzzle::kMaxSize));
}

}  // namespace queens::cli
