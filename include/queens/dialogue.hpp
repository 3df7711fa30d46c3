// Starting or resuming a game, and playing it by commands and replies, whatever shows them.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <queens/game.hpp>
#include <queens/puzzle.hpp>

#pragma GCC visibility push(default)
namespace queens::game {

/// At most one of `board` and `puzzle_size` may be set. With neither, a saved game is resumed
/// whatever its board, and a new game is on the empty 8 x 8 board.
struct StartOptions {
  std::optional<NamedBoard> board{};
  std::optional<int> puzzle_size{};
  PuzzleOptions puzzle{};
  std::optional<std::string> saved{};  ///< What write_saved() gave.
  int base = 1;
};

struct Start {
  Game game;
  Notation notation{};
  Sentences opening{};  ///< What to tell the player first, the rules among it.
};

/// Resumes the saved game if there is one, or else starts a new one. Asking again for the same
/// board resumes it; asking for another throws ReadError, so that the saved game is not lost. There
/// is no start only if making the puzzle is stopped.
std::optional<Start> start_game(const StartOptions& options);

struct Reply {
  Sentences words{};
  bool show_board = false;
  bool show_help = false;
  bool quit = false;
  std::optional<Square> focus{};    ///< The square that it is about.
  std::vector<Square> alarms{};     ///< Attackers, or queens to take off.
  std::vector<Square> ruled_out{};  ///< By a hint's reasoning.
};

/// The commands that a player may type, with an example of each.
Sentences commands_help(const Notation& notation);

class Dialogue {
 public:
  struct Options {
    Limits limits{};                               ///< For each hint or solution.
    std::function<void(const Game&)> on_change{};  ///< The moment to save it.
  };

  Dialogue(Game game, Notation notation, Options options);

  /// Answers anything that a player may type. A command that names no square means `cursor`.
  Reply respond(std::string_view command, std::optional<Square> cursor = {});

  [[nodiscard]] const Game& game() const { return game_; }
  /// It follows the way that the player last named a square.
  [[nodiscard]] const Notation& notation() const { return notation_; }

 private:
  Reply obey(std::string_view command, std::optional<Square> cursor);
  Reply move(Outcome (Game::*action)(Square), std::string_view squares,
             std::optional<Square> cursor);
  void tell(const Outcome& outcome, Reply& reply) const;
  [[nodiscard]] Reply hint() const;
  Reply solve();

  Game game_;
  Notation notation_;
  Options options_;
};

}  // namespace queens::game
#pragma GCC visibility pop
