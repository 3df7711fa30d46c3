#include "classics/common/arguments.hpp"
#include "classics/common/squares.hpp"
#include "classics/pieces/drawing.hpp"
#include "classics/pieces/position.hpp"
#include "classics/pieces/words.hpp"

namespace queens::classics::pieces {
namespace {

std::string drawing_of(const Board& board, const Placement& placement) {
  std::string text;
  for (int row = 0; row < board.rows; ++row) text.append(board.columns, '.') += '\n';
  const auto cell = [&](Square at) { return (at.row * (board.columns + 1)) + at.column; };
  for (const Square wall : board.walls) text[cell(wall)] = '#';
  for (const Square at : placement) text[cell(at)] = kPieceLetters[static_cast<int>(board.piece)];
  return text;
}

}  // namespace

void write(const Board& board, const Placement& placement, Format format, const Output& output,
           int base, Language language) {
  require_writable(format, Format::svg, output);
  Board drawn = board;
  drawn.placed = placement;
  drawn.pieces.reset();
  validate(drawn);
  const Notation notation = rectangle_notation(board.rows, board.columns, base);
  if (format == Format::board) return output(drawing_of(board, placement));
  formats::Sink sink(output);
  if (format == Format::coords) write_squares(placement, notation, sink);
  if (format == Format::json) write_squares_as_json(placement, sink);
  if (format == Format::svg) {
    open_picture(ground_of(board, notation),
                 phrase(board.torus ? "caption.pieces_on_torus" : "caption.pieces",
                        {{"pieces", so_many(placement.size(), board.piece)},
                         {"rows", board.rows},
                         {"columns", board.columns}})
                     .in(language),
                 sink);
    for (const Square square : placement) sink.put(piece_mark(board.piece, square) + '\n');
    sink.put(picture::kCloseDocument);
  }
  sink.flush();
}

}  // namespace queens::classics::pieces
