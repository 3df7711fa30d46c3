// Checks a placement by walking each piece's moves over a grid. It shares no code with the
// searches.
#include <fmt/format.h>

#include <cstdlib>

#include <queens/classics/pieces.hpp>

#include "classics/common/arguments.hpp"
#include "classics/common/squares.hpp"
#include "classics/pieces/position.hpp"
#include "classics/pieces/words.hpp"
#include "text/phrase.hpp"
#include "text/settings.hpp"

namespace queens::classics::pieces {
namespace {

/// How many times over the piece may make this step.
int range_of(Piece piece, int down, int across) {
  constexpr int kFar = Board::kMaxSide * Board::kMaxSide;
  using enum Piece;
  if (std::abs(down * across) == 2) return piece == knight || piece == superqueen ? 1 : 0;
  if (std::max(std::abs(down), std::abs(across)) != 1 || piece == knight) return 0;
  if (piece == (down * across == 0 ? bishop : rook)) return 0;
  return piece == king ? 1 : kFar;
}

class Grid {
 public:
  enum class Cell : char { empty, wall, piece, attacked };

  explicit Grid(const Board& board) : board_(board), cells_(board.rows * board.columns) {
    for (const Square square : board.walls) (*this)[square] = Cell::wall;
  }

  Cell& operator[](Square at) { return cells_[(at.row * board_.columns) + at.column]; }

  /// Marks what a piece attacks by one kind of step, and returns any other piece that it meets.
  std::optional<Square> attack(Square from, int down, int across) {
    Square at = from;
    for (int steps = range_of(board_.piece, down, across); steps > 0; --steps) {
      at = {at.row + down, at.column + across};
      while (board_.torus && at.row < 0) at.row += board_.rows;
      while (board_.torus && at.row >= board_.rows) at.row -= board_.rows;
      while (board_.torus && at.column < 0) at.column += board_.columns;
      while (board_.torus && at.column >= board_.columns) at.column -= board_.columns;
      if (at == from || !is_inside(at, board_.rows, board_.columns) || (*this)[at] == Cell::wall)
        break;
      if ((*this)[at] == Cell::piece) return at;
      (*this)[at] = Cell::attacked;
    }
    return std::nullopt;
  }

 private:
  const Board& board_;
  std::vector<Cell> cells_;
};

}  // namespace

std::optional<Message> check(const Board& board, const Placement& placement, int base) {
  using enum Grid::Cell;
  validate(board);
  const Notation notation = rectangle_notation(board.rows, board.columns, base);
  const std::string_view noun = name_in(kPieceNames, board.piece);
  const auto fault = [&](std::string_view key, Square at) -> Message {
    return phrase(key, {{"square", notation.name(at)}, {"piece", noun_for(board.piece)}});
  };
  Grid grid(board);
  for (const Square at : placement) {
    require_inside("subject.piece", at, board.rows, board.columns);
    if (grid[at] != empty)
      return fault(grid[at] == wall ? "verdict.pieces.wall" : "verdict.pieces.doubled", at);
    grid[at] = piece;
  }
  for (const Square at : board.placed) {
    if (grid[at] != piece) return fault("verdict.pieces.missing", at);
  }
  for (const Square at : placement) {
    for (int step = 0; step < 25; ++step) {
      const std::optional<Square> met = grid.attack(at, (step / 5) - 2, (step % 5) - 2);
      if (met && (!board.dominate || board.independent)) {
        return Message(phrase("none.pieces.attack",
                              {{"pieces", phrase(fmt::format("none.pieces.kind.{}", noun))},
                               {"first", notation.name(at)},
                               {"second", notation.name(*met)}}));
      }
    }
  }
  for (int i = 0; board.dominate && i < board.rows * board.columns; ++i) {
    const Square at{i / board.columns, i % board.columns};
    if (grid[at] == empty) return fault("verdict.pieces.undominated", at);
  }
  if (board.pieces && *board.pieces != std::ssize(placement)) {
    return Message(
        phrase("verdict.pieces.number",
               {{"pieces", so_many(placement.size(), board.piece)}, {"wanted", *board.pieces}}));
  }
  return std::nullopt;
}

}  // namespace queens::classics::pieces
