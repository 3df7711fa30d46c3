#include "queens/formats/write/diagram.hpp"

#include <algorithm>

#include "queens/board/checker.hpp"
#include "queens/board/rules.hpp"

namespace queens::formats {
namespace {

/// The lines that hold a queen, so that a square is judged without a look at every queen.
class HeldLines {
 public:
  HeldLines(const Board& board, const std::vector<Square>& queens)
      : board_(board),
        rows_(board.size),
        columns_(board.size),
        regions_(board.size),
        rising_(2 * board.size),
        falling_(2 * board.size) {
    for (const Square queen : queens) {
      rows_[queen.row] = columns_[queen.column] = true;
      rising_[queen.row + queen.column] = falling_[queen.row - queen.column + board.size] = true;
      if (!board.regions.empty()) regions_[region_of(board, queen)] = true;
    }
  }

  [[nodiscard]] bool cross(Square square) const {
    const auto [row, column] = square;
    if (rows_[row] || columns_[column]) return true;
    if (!board_.regions.empty()) return regions_[region_of(board_, square)];
    return rising_[row + column] || falling_[row - column + board_.size];
  }

 private:
  const Board& board_;
  std::vector<bool> rows_, columns_, regions_, rising_, falling_;
};

bool touches_queen(const Diagram& diagram, Square square) {
  const int last = static_cast<int>(diagram.rows.size()) - 1;
  for (const int row : {square.row - 1, square.row + 1}) {
    for (const int column : {square.column - 1, square.column + 1}) {
      const bool on_board = std::min(row, column) >= 0 && std::max(row, column) <= last;
      if (on_board && diagram.at({row, column}) == Diagram::kQueen) return true;
    }
  }
  return false;
}

}  // namespace

Diagram::Diagram(const Board& board, bool with_attacks)
    : shows_attacks(with_attacks),
      queens(given_queens(board)),
      rows(board.size, std::string(board.size, kEmpty)) {
  for (const auto [row, column] : queens) rows[row][column] = kQueen;
  if (with_attacks) faults = find_faults(board, queens);
  const Rules rules(board);
  const HeldLines held(board, queens);
  for (int row = 0; row < board.size; ++row) {
    for (int column = 0; column < board.size; ++column) {
      const Square square{row, column};
      if (at(square) == kQueen) continue;
      if (rules.forbids(square)) {
        rows[row][column] = kBlocked;
      } else if (with_attacks && (held.cross(square) || touches_queen(*this, square))) {
        rows[row][column] = kAttacked;
      }
    }
  }
}

}  // namespace queens::formats
