
#include <algorithm>
#include <stdexcept>
#include <utility>

#include <queens/game.hpp>

#include "queens/board/checker.hpp"
#include "queens/board/request.hpp"
#include "queens/board/rules.hpp"

namespace queens::game {

using enum Outcome::Kind;

Game::Game(Board board, const State& state) : board_(std::move(board)) {
  const auto require = [](bool holds, const char* otherwise) {
    if (!holds) throw std::invalid_argument(otherwise);
  };
  validate(board_, kMaxSize, "playing");
  const Rules rules(board_);
  for (int i = 0; i < board_.size * board_.size; ++i)
    blocked_.push_back(rules.forbids({i / board_.size, i % board_.size}));
  board_.queens = given_queens(board_);
  require(find_faults(board_, board_.queens).empty(), "the given queens break the rules");
  for (const Square queen : state.placed) {
    require(place(queen).kind == placed, "the placed queens break the rules");
  }
  for (const Square cross : state.crosses) {
    require(toggle_cross(cross).kind == marked, "a cross is not on an empty square");
  }
  // Every point was earned by a queen that still stands, and no game has 2^53 moves.
  require(state.score <= state_.score && state.score > -(1LL << 53), "the score is impossible");
  state_.score = state.score;
}

Outcome Game::place(Square square) {
  if (std::optional<Outcome> slip = slip_on(square)) return *slip;
  if (is_complete()) return {full, square};
  std::vector<Fault> attacks = attacks_on(square);
  if (!attacks.empty()) {
    --state_.score;
    return {attacked, square, std::move(attacks)};
  }
  state_.placed.push_back(square);
  state_.crosses.erase(square);
  ++state_.score;
  return {placed, square};
}

Outcome Game::remove(Square square) {
  if (!is_on_board(square)) return {off_board, square};
  if (is_given(square)) return {given, square};
  if (std::erase(state_.placed, square) == 0) return {vacant, square};
  --state_.score;
  return {removed, square};
}

Outcome Game::undo() {
  return state_.placed.empty() ? Outcome{nothing_to_undo} : remove(state_.placed.back());
}

Outcome Game::toggle_cross(Square square) {
  if (std::optional<Outcome> slip = slip_on(square)) return *slip;
  if (state_.crosses.erase(square) > 0) return {unmarked, square};
  state_.crosses.insert(square);
  return {marked, square};
}

void Game::fill_in(const Solution& solution) {
  certify(position(), solution);
  const std::int64_t score = state_.score;
  for (int row = 0; row < board_.size; ++row) place({row, solution[row]});
  state_.score = score;
}

Board Game::position() const {
  Board board = board_;
  board.queens.insert(board.queens.end(), state_.placed.begin(), state_.placed.end());
  return board;
}

int Game::queens() const { return static_cast<int>(board_.queens.size() + state_.placed.size()); }

bool Game::is_given(Square square) const {
  return std::ranges::binary_search(board_.queens, square);
}

bool Game::is_placed(Square square) const {
  return std::ranges::find(state_.placed, square) != state_.placed.end();
}

bool Game::is_blocked(Square square) const {
  return is_on_board(square) && blocked_[(square.row * board_.size) + square.column];
}

std::vector<Fault> Game::attacks_on(Square square) const {
  std::vector<Fault> attacks;
  if (!is_on_board(square)) return attacks;
  for (const std::vector<Square>* queens : {&board_.queens, &state_.placed}) {
    for (const Square queen : *queens) {
      if (const std::optional<Fault> fault = attack(board_, queen, square))
        attacks.push_back(*fault);
    }
  }
  return attacks;
}

bool Game::is_on_board(Square square) const {
  return std::min(square.row, square.column) >= 0 &&
         std::max(square.row, square.column) < board_.size;
}

std::optional<Outcome> Game::slip_on(Square square) const {
  if (!is_on_board(square)) return Outcome{off_board, square};
  if (is_given(square) || is_placed(square)) return Outcome{taken, square};
  if (is_blocked(square)) return Outcome{blocked, square};
  return std::nullopt;
}

}  // namespace queens::game
