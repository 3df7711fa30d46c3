#include <algorithm>

#include "classics/common/arguments.hpp"
#include "classics/common/square_pictures.hpp"
#include "classics/maze/drawing.hpp"
#include "classics/maze/squares.hpp"
#include "text/strings.hpp"

namespace queens::classics::maze {
namespace {

/// `marks` has a character for each square.
void write_cells(const Maze& maze, std::string_view marks, formats::Sink& sink) {
  sink.repeat("+---", maze.columns);
  sink.put("+\n");
  for (int row = 0; row < maze.rows; ++row) {
    std::string posts = "+";
    sink.put('|');
    for (int column = 0; column < maze.columns; ++column) {
      const std::size_t at = index_of(maze, {row, column});
      const bool wall_to_right = maze.wall_to_right[at] || column + 1 == maze.columns;
      sink.put(
          std::string{' ', marks[at] == '.' ? ' ' : marks[at], ' ', wall_to_right ? '|' : ' '});
      posts += maze.wall_below[at] || row + 1 == maze.rows ? "---+" : "   +";
    }
    sink.put('\n' + posts + '\n');
  }
}

void write_drawn(const Maze& maze, const std::vector<Square>& squares, formats::Sink& sink) {
  std::string marks(maze.open.size(), '#');
  for (std::size_t i = 0; i < marks.size(); ++i) marks[i] = maze.open[i] ? '.' : '#';
  const auto mark = [&](Square square, char letter) {
    require(maze.open[index_of(maze, square)], "a drawing can't show a path or an end on a wall");
    marks[index_of(maze, square)] = letter;
  };
  for (const Square square : squares) mark(square, '*');
  mark(maze.to, 'E');
  // Where no end is marked, it is the last square.
  const bool also_end = maze.from == maze.to && index_of(maze, maze.to) + 1 < marks.size();
  mark(maze.from, also_end ? '&' : 'S');
  if (!maze.wall_below.empty()) return write_cells(maze, marks, sink);
  for (int row = 0; row < maze.rows; ++row) {
    sink.put(std::string_view(marks).substr(index_of(maze, {row, 0}), maze.columns));
    sink.put('\n');
  }
}

void write_svg(const Maze& maze, const std::vector<Square>& squares, const Notation& notation,
               formats::Sink& sink) {
  if (maze.rows * maze.columns > Maze::kMaxSvgSquares) {
    throw InputError({fmt::format("a picture of a maze may have at most {} squares, not {} x {}",
                                  Maze::kMaxSvgSquares, maze.rows, maze.columns),
                      0,
                      {Setting::format}});
  }
  open_picture(ground_of(maze, notation),
               notation.language.say(
                   "caption.maze",
                   {{"count", squares.size() - 1}, {"rows", maze.rows}, {"columns", maze.columns}}),
               sink);
  // On a large maze the path and its ends outgrow their squares, so that they can still be seen.
  const double scale = std::max(1.0, std::max(maze.rows, maze.columns) / 60.0);
  picture::Style style = kPathStyle;
  style.width *= scale;
  draw_route(squares, style, sink);
  sink.put(end_mark(maze.to, scale) + start_mark(maze.from, scale));
  sink.put(picture::kCloseDocument);
}

}  // namespace

void write(const Maze& maze, const Path& path, Format format, const Output& output, int base,
           Language language) {
  require_writable(format, Format::svg, output);
  Notation notation = notation_for(maze, base);
  notation.language = language;
  const std::vector<Square> squares = squares_along(maze, path);
  if (format == Format::moves) return output(path + '\n');
  formats::Sink sink(output);
  if (format == Format::drawing) write_drawn(maze, squares, sink);
  if (format == Format::coords) write_squares(squares, notation, sink);
  if (format == Format::json) write_squares_as_json(squares, sink);
  if (format == Format::svg) write_svg(maze, squares, notation, sink);
  sink.flush();
}

}  // namespace queens::classics::maze
