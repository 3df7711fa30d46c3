// The rules of the game: a state, and the moves that change it. Nothing here searches or speaks.
#pragma once

#include <cstdint>
#include <set>
#include <vector>

#include <queens/types.hpp>

#include "queens/board/rules.hpp"

namespace queens::game {

inline constexpr int kMaxSize = 256;

/// All that changes during a game.
struct State {
  std::vector<Square> placed{};  ///< The player's queens, in the order they came.
  std::set<Square> crosses{};    ///< The player's own notes, which the rules ignore.
  std::int64_t score = 0;

  friend bool operator==(const State&, const State&) = default;
};

struct Outcome {
  enum class Kind {
    placed,    ///< A point is earned.
    crossing,  ///< A point is lost, and the queen is not placed.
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

  Kind kind;
  Square square{};
  std::vector<Fault> attacks{};  ///< For a crossing: one for each attacker.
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
  [[nodiscard]] bool is_blocked(Square square) const { return rules_.forbids(square); }
  [[nodiscard]] std::vector<Fault> attacks_on(Square square) const;

 private:
  [[nodiscard]] bool is_on_board(Square square) const;
  /// Why nothing can be put on the square, if so.
  [[nodiscard]] std::optional<Outcome> slip_on(Square square) const;

  Board board_;
  Rules rules_;
  State state_;
};

}  // namespace queens::game
