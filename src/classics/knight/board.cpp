#include "classics/knight/board.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace queens::classics::knight {

void validate(const Board& board) {
  require_rectangle("the board", board.rows, board.columns, Board::kMaxSquares);
  if (board.start) require_inside("the start", *board.start, board.rows, board.columns);
}

Board flipped(const Board& board) {
  return {board.columns, board.rows,
          board.start ? std::optional(flipped(*board.start)) : std::nullopt, board.closed};
}

Board lying_flat(const Board& board) { return board.rows > board.columns ? flipped(board) : board; }

// Schwenk (1991) for closed tours, and Pósa's argument for four rows.
std::optional<std::string> impossibility(const Board& board) {
  const auto [rows, columns, start, closed] = lying_flat(board);
  const bool odd = rows * columns % 2 == 1;
  if (rows * columns == 1)
    return closed ? std::optional("a closed tour needs moves, and one square allows none")
                  : std::nullopt;
  if (rows <= 2 || columns == 3)
    return "on a board this small or narrow, some squares can't be reached from the others";
  if (closed && odd)
    return "every move changes colour, so a closed tour needs an even number of squares";
  if (closed && (rows == 4 || columns == 4)) {
    return "on a board four wide, a closed tour would have to alternate between the outer and the "
           "inner lines, and so miss the outer squares of one colour";
  }
  if (closed && rows == 3 && columns < 10)
    return "a board three wide must be at least 10 long for a closed tour (Schwenk, 1991)";
  if ((rows == 3 && (columns == 5 || columns == 6)) || (rows == 4 && columns == 4))
    return "3 x 5, 3 x 6 and 4 x 4 are too cramped for any tour";
  if (start && odd && (start->row + start->column) % 2 == 1) {
    return "every move changes colour, so on an odd number of squares a tour must start on the "
           "corners' colour";
  }
  if (start && ((rows == 4 && start->row % 3 != 0) || (columns == 4 && start->column % 3 != 0))) {
    return "on a board four wide, the two outer lines lead only to the inner ones, so a tour must "
           "start on an outer one";
  }
  return std::nullopt;
}

Adjacency leaps_among(const std::vector<Square>& squares) {
  Adjacency leaps(squares.size());
  for (std::size_t from = 0; from < squares.size(); ++from) {
    for (const Square leap : kLeaps) {
      const Square to = landing(squares[from], leap);
      const auto found = std::ranges::lower_bound(squares, to);
      if (found != squares.end() && *found == to)
        leaps[from].push_back(static_cast<int>(found - squares.begin()));
    }
  }
  return leaps;
}

std::vector<Square> squares_of(int rows, int columns) {
  std::vector<Square> squares(static_cast<std::size_t>(rows) * columns);
  for (int i = 0; i < std::ssize(squares); ++i) squares[i] = {i / columns, i % columns};
  return squares;
}

}  // namespace queens::classics::knight
