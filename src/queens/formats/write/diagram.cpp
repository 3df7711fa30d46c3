#include "queens/formats/write/diagram.hpp"

#include <algorithm>

#include "queens/board/checker.hpp"
#include "queens/board/openings.hpp"
#include "queens/board/rules.hpp"

namespace queens::formats {
namespace {

/// With several stars: whether the square touches one, or is on a line that has them all.
bool is_ruled_out_by(const std::vector<Square>& stars, const Board& board, Square square) {
  const auto is_full = [&](Line::Kind kind) {
    const auto is_on_line = [&](Square star) {
      return line_through(board, star, kind) == line_through(board, square, kind);
    };
    return std::ranges::count_if(stars, is_on_line) >= board.stars;
  };
  const auto touches = [&](Square star) { return attack(board, star, square).has_value(); };
  return std::ranges::any_of(stars, touches) || std::ranges::any_of(kinds_of_line(board), is_full);
}

}  // namespace

Diagram::Diagram(const Board& board, bool with_attacks)
    : shows_attacks(with_attacks),
      queens(given_queens(board)),
      rows(board.size, std::string(board.size, kEmpty)) {
  std::vector<bool> held_rows(board.size);
  std::vector<bool> held_columns(board.size);
  for (const auto [row, column] : queens) {
    rows[row][column] = kQueen;
    held_rows[row] = held_columns[column] = true;
  }
  if (std::ssize(queens) < queens_needed(board)) given = queens;
  if (with_attacks) faults = find_faults(board, queens);
  const Rules rules(board);
  const Openings openings(board);
  const auto is_attacked = [&](Square square) {
    if (board.stars > 1) return is_ruled_out_by(queens, board, square);
    return held_rows[square.row] || held_columns[square.column] || !openings.is_free(square);
  };
  for (int row = 0; row < board.size; ++row) {
    for (int column = 0; column < board.size; ++column) {
      const Square square{row, column};
      if (at(square) == kQueen) continue;
      if (rules.forbids(square)) {
        rows[row][column] = kBlocked;
      } else if (with_attacks && is_attacked(square)) {
        rows[row][column] = kAttacked;
      }
    }
  }
}

}  // namespace queens::formats
