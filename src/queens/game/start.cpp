// Which game a request means.
#include <fmt/format.h>

#include <stdexcept>
#include <utility>

#include <queens/dialogue.hpp>
#include <queens/notice.hpp>

#include "queens/board/request.hpp"
#include "queens/board/rules.hpp"

namespace queens::game {
namespace {

bool has_same_conditions(const Board& asked, const Board& saved) {
  return asked.size == saved.size && given_queens(asked) == saved.queens &&
         asked.regions == saved.regions && asked.blocked == saved.blocked &&
         asked.excluded_rising == saved.excluded_rising &&
         asked.excluded_falling == saved.excluded_falling;
}

/// Whether the saved game is on the board that is asked for. `puzzle` has been made if it has a
/// seed.
bool is_asked_for(const Board& saved, const StartOptions& options,
                  const std::optional<Puzzle>& puzzle) {
  if (puzzle) return has_same_conditions(puzzle->board, saved);
  if (options.puzzle_size) return saved.size == options.puzzle_size && !saved.regions.empty();
  return !options.board || has_same_conditions(options.board->board, saved);
}

Start start_of(Game game, std::vector<std::string> region_names, int base, Sentences opening) {
  const Board& board = game.board();
  for (std::string& rule : rules_of(board)) opening.push_back(std::move(rule));
  Notation notation{board.size, base, false, board.regions, std::move(region_names)};
  return {std::move(game), std::move(notation), std::move(opening)};
}

}  // namespace

std::optional<Start> start_game(const StartOptions& options) {
  validate_base(options.base);
  if (options.board && options.puzzle_size)
    throw std::invalid_argument("a puzzle makes its own board, so give no other");
  std::optional<SavedGame> saved;
  if (options.saved) saved = read_saved(*options.saved);
  std::optional<Puzzle> puzzle;
  if (options.puzzle_size && (!saved || options.puzzle.seed)) {
    puzzle = make_puzzle(*options.puzzle_size, options.puzzle).answer;
    if (!puzzle) return std::nullopt;
  }

  if (saved) {
    if (!is_asked_for(saved->game.board(), options, puzzle))
      throw ReadError(
          {.message = "it holds a game on another board", .settings = {Setting::saved_game}});
    return start_of(std::move(saved->game), std::move(saved->region_names), options.base,
                    {"Resumed the saved game."});
  }
  if (puzzle)
    return start_of(Game(puzzle->board), {}, options.base,
                    {fmt::format("Puzzle seed {}.", puzzle->seed)});
  constexpr int kUsualSize = 8;
  const NamedBoard named = options.board.value_or(NamedBoard{kUsualSize, {}});
  return start_of(Game(named.board), named.notation.region_names, options.base, {});
}

}  // namespace queens::game
