// The rules of the scored game: a state, and the moves that change it. Nothing here searches.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include <queens/notation.hpp>

#pragma GCC visibility push(default)
namespace queens::game {

inline constexpr int kMaxSize = 256;

/// All that changes during a game.
struct State {
  std::vector<Square> placed{};  ///< The player's queens, in the order they came.
  std::set<Square> crosses{};    ///< The player's own notes, which the rules ignore.
  std::int64_t score = 0;

  friend bool operator==(const State&, const State&) = default;
};

/// What a move did.
struct Outcome {
  enum class Kind {
    placed,    ///< A point is earned.
    attacked,  ///< A point is lost, and the queen is not placed.
    removed,   ///< A point is lost.
    marked,
    unmarked,
    // The rest are slips, which change nothing.
    off_board,
    blocked,
    taken,
    given,
    vacant,
    full,
    nothing_to_undo,
  };

  Kind kind = Kind::nothing_to_undo;
  Square square{};
  std::vector<Fault> attacks{};  ///< If it is attacked: one for each attacker.
};

class Game {
 public:
  /// Throws std::invalid_argument if the board is too large, or no game could reach this state.
  explicit Game(Board board, const State& state = {});

  Outcome place(Square square);
  Outcome remove(Square square);
  /// Removes the latest of the player's queens that still stands.
  Outcome undo();
  Outcome toggle_cross(Square square);
  void restart() { state_ = {}; }
  /// Adds the rest of a solution that includes every queen on the board, for no points.
  void fill_in(const Solution& solution);

  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] const State& state() const { return state_; }
  /// The board, with the player's queens among the given ones.
  [[nodiscard]] Board position() const;
  [[nodiscard]] int queens() const;
  [[nodiscard]] bool is_complete() const { return queens() == board_.size; }

  [[nodiscard]] bool is_given(Square square) const;
  [[nodiscard]] bool is_placed(Square square) const;
  [[nodiscard]] bool is_blocked(Square square) const;
  [[nodiscard]] std::vector<Fault> attacks_on(Square square) const;

 private:
  [[nodiscard]] bool is_on_board(Square square) const;
  /// Why nothing can be put on the square, if so.
  [[nodiscard]] std::optional<Outcome> slip_on(Square square) const;

  Board board_;
  std::vector<bool> blocked_;  // Each square, row by row.
  State state_;
};

/// Each is a sentence or a few, for a line of its own.
using Sentences = std::vector<std::string>;

Sentences rules_of(const Board& board, Language language = {});
Sentences describe(const Outcome& outcome, const Notation& notation);

struct SavedGame {
  Game game;
  std::vector<std::string> region_names{};  ///< As in Notation.
  std::chrono::seconds elapsed{};           ///< On the clock.
};

/// As JSON, which every later release will read.
std::string write_saved(const Game& game, const std::vector<std::string>& region_names = {},
                        std::chrono::seconds elapsed = {});

/// Throws ReadError if it is damaged, no saved game, or from a later release.
SavedGame read_saved(std::string_view text);

}  // namespace queens::game
#pragma GCC visibility pop
