#include "queens/count/open_board.hpp"

#include <algorithm>
#include <utility>

#include <backtrack/bits.hpp>
#include <queens/reasons.hpp>

#include "queens/board/openings.hpp"

namespace queens::counting {

OpenBoard OpenBoard::empty(int n) {
  OpenBoard board{n, low_bits(n), low_bits(n)};
  std::fill_n(board.squares.begin(), n, low_bits(n));
  return board;
}

std::optional<OpenBoard> OpenBoard::of(const Board& board) {
  if (!can_hold(board) || find_broken_rule(board)) return std::nullopt;
  OpenBoard open{board.size, low_bits(board.size), low_bits(board.size)};
  for (const Square queen : board.queens) {
    open.rows &= ~bit(queen.row);
    open.columns &= ~bit(queen.column);
  }
  const Openings openings(board);
  for (const int row : backtrack::bits(open.rows)) {
    for (const int column : backtrack::bits(open.columns)) {
      if (openings.is_free({row, column})) open.squares[row] |= bit(column);
    }
  }
  return open;
}

OpenBoard OpenBoard::image(Symmetry symmetry) const {
  OpenBoard other{n, rows, columns};
  if (symmetry.transpose) std::swap(other.rows, other.columns);
  if (symmetry.flip_rows) other.rows = reversed(other.rows, n);
  if (symmetry.flip_columns) other.columns = reversed(other.columns, n);
  for (const int row : backtrack::bits(rows)) {
    for (const int column : backtrack::bits(squares[row])) {
      const Square square = symmetry.image({row, column}, n);
      other.squares[square.row] |= bit(square.column);
    }
  }
  return other;
}

}  // namespace queens::counting
