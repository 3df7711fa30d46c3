#include "queens/formats/write/diagram.hpp"

#include "queens/board/checker.hpp"
#include "queens/board/openings.hpp"
#include "queens/board/rules.hpp"

namespace queens::formats {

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
  if (with_attacks) faults = find_faults(board, queens);
  const Rules rules(board);
  const Openings openings(board);
  for (int row = 0; row < board.size; ++row) {
    for (int column = 0; column < board.size; ++column) {
      const Square square{row, column};
      if (at(square) == kQueen) continue;
      if (rules.forbids(square)) {
        rows[row][column] = kBlocked;
      } else if (with_attacks &&
                 (held_rows[row] || held_columns[column] || !openings.is_free(square))) {
        rows[row][column] = kAttacked;
      }
    }
  }
}

}  // namespace queens::formats
