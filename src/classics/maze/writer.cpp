#include "classics/common/arguments.hpp"
#include "classics/maze/squares.hpp"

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
  for (const Square square : squares) marks[index_of(maze, square)] = '*';
  marks[index_of(maze, maze.to)] = 'E';
  marks[index_of(maze, maze.from)] = 'S';
  if (!maze.wall_below.empty()) return write_cells(maze, marks, sink);
  for (int row = 0; row < maze.rows; ++row) {
    sink.put(std::string_view(marks).substr(index_of(maze, {row, 0}), maze.columns));
    sink.put('\n');
  }
}

}  // namespace

void write(const Maze& maze, const Path& path, Format format, const Output& output, int base) {
  require_writable(format, Format::json, output);
  const Notation notation = notation_for(maze, base);
  const std::vector<Square> squares = squares_along(maze, path);
  if (format == Format::moves) return output(path + '\n');
  formats::Sink sink(output);
  if (format == Format::drawing) write_drawn(maze, squares, sink);
  if (format == Format::coords) write_squares(squares, notation, sink);
  if (format == Format::json) write_squares_as_json(squares, sink);
  sink.flush();
}

}  // namespace queens::classics::maze
