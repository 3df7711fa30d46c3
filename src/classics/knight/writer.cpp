#include <algorithm>

#include "classics/common/arguments.hpp"
#include "classics/knight/board.hpp"
#include "classics/knight/drawing.hpp"
#include "text/phrase.hpp"
#include "text/strings.hpp"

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

void write_svg(const Board& board, const Tour& tour, const Notation& notation,
               formats::Sink& sink) {
  open_picture(ground_of(board, notation),
               phrase("caption.tour", {{"squares", counted(tour.size(), "noun.square")},
                                       {"rows", board.rows},
                                       {"columns", board.columns}})
                   .in(notation.language),
               sink);
  const int longest = std::max(board.rows, board.columns);
  const bool numbered = longest <= Board::kMaxNumberedSide;
  draw_route(tour, {.stroke = picture::kInk, .width = numbered ? 0.05 : 0.1}, sink);
  if (board.closed) {
    sink.put(picture::line(picture::centre_of(tour.back()), picture::centre_of(tour.front()),
                           {.stroke = picture::kGood, .width = 0.09}));
  }
  if (numbered) {
    for (std::size_t number = 0; const Square square : tour)
      sink.put(visit_mark(square, ++number) + '\n');
  } else {
    const double radius = std::max(0.4, longest / 160.0);
    const auto dot = [&](Square square, std::string_view colour) {
      sink.put(picture::circle(picture::centre_of(square), radius,
                               {.fill = colour, .stroke = picture::kInk, .width = radius / 8}));
    };
    if (!board.closed) dot(tour.back(), picture::kPaper);
    dot(tour.front(), picture::kGood);
  }
  sink.put(picture::kCloseDocument);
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

void write(const Board& board, const Tour& tour, Format format, const Output& output, int base,
           Language language) {
  require_writable(format, Format::svg, output);
  Notation notation = notation_for(board, format, base);
  notation.language = language;
  require(!tour.empty() && std::ssize(tour) <= area(board),
          "a tour of this board must have 1 to {} squares", area(board));
  for (const Square square : tour)
    require_inside("subject.tour_square", square, board.rows, board.columns);
  formats::Sink sink(output);
  if (format == Format::board) write_numbered(board, tour, sink);
  if (format == Format::coords || format == Format::chess) write_squares(tour, notation, sink);
  if (format == Format::json) write_squares_as_json(tour, sink);
  if (format == Format::svg) write_svg(board, tour, notation, sink);
  sink.flush();
}

}  // namespace queens::classics::knight
