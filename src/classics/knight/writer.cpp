#include <algorithm>
#include <cmath>

#include "classics/common/arguments.hpp"
#include "classics/knight/board.hpp"
#include "text/chequers.hpp"

namespace queens::classics::knight {
namespace {

void write_numbered(const Board& board, const Tour& tour, formats::Sink& sink) {
  std::vector<int> numbers(area(board));
  for (int number = 0; const Square square : tour)
    numbers[(square.row * board.columns) + square.column] = ++number;
  const std::size_t width = std::to_string(tour.size()).size();
  for (int i = 0; i < area(board); ++i) {
    sink.put(fmt::format("{:>{}}", numbers[i] == 0 ? "." : std::to_string(numbers[i]), width));
    sink.put((i + 1) % board.columns == 0 ? '\n' : ' ');
  }
}

void write_svg(const Board& board, const Tour& tour, formats::Sink& sink) {
  const double scale = std::min(48.0, 1600.0 / std::max(board.rows, board.columns));
  sink.put(fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" viewBox="0 0 {2} {3}" role="img">)"
      "\n<title>A knight's tour of a {3} by {2} board</title>\n",
      std::ceil(board.columns * scale), std::ceil(board.rows * scale), board.columns, board.rows));
  draw_chequers(board.rows, board.columns, sink);
  sink.put(R"(<path fill="none" stroke="#1d1d28" stroke-width=".07" stroke-linejoin="round" d="M)");
  for (const Square square : tour) sink.put(fmt::format(" {}.5 {}.5", square.column, square.row));
  sink.put(board.closed ? "Z\"/>\n" : "\"/>\n");
  const auto dot = [&](Square square, std::string_view colour) {
    sink.put(fmt::format(
        R"(<circle cx="{}.5" cy="{}.5" r=".2" fill="{}" stroke="#1d1d28" stroke-width=".05"/>)"
        "\n",
        square.column, square.row, colour));
  };
  if (!board.closed) dot(tour.back(), "#fff");
  dot(tour.front(), "#156b36");
  sink.put("</svg>\n");
}

}  // namespace

Notation notation_for(const Board& board, Format format, int base) {
  validate(board);
  Notation notation = rectangle_notation(board.rows, board.columns, base);
  notation.chess = format == Format::chess;
  if (notation.chess && board.columns > kMaxChessSize) {
    throw InputError(
        {fmt::format("the chess format has letters for only {} columns", kMaxChessSize),
         0,
         {Setting::format}});
  }
  return notation;
}

void write(const Board& board, const Tour& tour, Format format, const Output& output, int base) {
  require_writable(format, Format::svg, output);
  const Notation notation = notation_for(board, format, base);
  require(!tour.empty() && std::ssize(tour) <= area(board),
          "a tour of this board must have 1 to {} squares", area(board));
  for (const Square square : tour)
    require_inside("a square of the tour", square, board.rows, board.columns);
  formats::Sink sink(output);
  if (format == Format::board) write_numbered(board, tour, sink);
  if (format == Format::coords || format == Format::chess) write_squares(tour, notation, sink);
  if (format == Format::json) write_squares_as_json(tour, sink);
  if (format == Format::svg) write_svg(board, tour, sink);
  sink.flush();
}

}  // namespace queens::classics::knight
