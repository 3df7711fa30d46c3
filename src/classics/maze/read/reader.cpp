// Tells a maze's form, and reads the forms in which each character is a square.
#include <algorithm>
#include <tuple>
#include <utility>
#include <vector>

#include "classics/common/arguments.hpp"
#include "classics/maze/read/forms.hpp"
#include "text/clean_text.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"

namespace queens::classics::maze {
namespace {

using namespace formats;

/// A Moving AI map, if the text has the header of one.
std::optional<Maze> read_map(std::string_view text) {
  constexpr std::size_t kLongestHeader = 20;
  Lines lines(text);
  std::optional<int> height;
  std::optional<int> width;
  for (std::string_view word; !equal_ignoring_case(word, "map");) {
    const std::optional<TextLine> line = lines.next();
    if (!line || line->number > kLongestHeader) return std::nullopt;
    std::string_view rest = line->text;
    word = take_token(rest, " \t");
    if (equal_ignoring_case(word, "height")) height = to_integer<int>(trim(rest));
    if (equal_ignoring_case(word, "width")) width = to_integer<int>(trim(rest));
    if (!height || !width) word = {};
  }
  MazeRows rows;
  while (const std::optional<TextLine> line = lines.next()) {
    if (trim(line->text).empty()) continue;
    require_room(rows.size() + 1, trim(line->text).size(), line->number);
    rows.push_back({std::string(trim(line->text)), line->number});
  }
  Maze maze = maze_of(rows, {".GS", "@OTW"});
  if (maze.rows != height || maze.columns != width) {
    throw read_error(rows.back().line, "the map is {} x {}, but its header says {} x {}", maze.rows,
                     maze.columns, *height, *width);
  }
  return maze;
}

/// A drawing that marks neither end, and has walls on both corners, is entered by its two gaps.
Maze with_ends_at_gaps(Maze maze) {
  const auto is_open = [&](Square square) {
    return maze.open[(square.row * maze.columns) + square.column];
  };
  if (is_open(maze.from) || is_open(maze.to)) return maze;
  std::vector<Square> gaps;
  for (int row = 0; row < maze.rows; ++row) {
    const int stride = row == 0 || row == maze.rows - 1 ? 1 : std::max(maze.columns - 1, 1);
    for (int column = 0; column < maze.columns; column += stride) {
      if (is_open({row, column})) gaps.push_back({row, column});
    }
  }
  if (gaps.size() == 2) std::tie(maze.from, maze.to) = std::pair(gaps[0], gaps[1]);
  return maze;
}

}  // namespace

void require_room(std::size_t rows, std::size_t columns, std::size_t line) {
  if (rows * columns > Maze::kMaxSquares)
    throw read_error(line, "the maze has more than {} squares", Maze::kMaxSquares);
}

Maze maze_of(const MazeRows& rows, const Legend& legend) {
  if (rows.empty() || rows.front().marks.empty()) throw read_error(0, "there is no maze in it");
  const std::size_t width = rows.front().marks.size();
  Maze maze{static_cast<int>(rows.size()), static_cast<int>(width)};
  std::optional<Square> start;
  std::optional<Square> end;
  for (int row = 0; const auto& [marks, line] : rows) {
    if (marks.size() != width) {
      throw read_error(line, "this row has {}, but the one on line {} has {}",
                       plural(marks.size(), "square"), rows.front().line, width);
    }
    for (int column = 0; column < maze.columns; ++column) {
      const char mark = marks[column];
      const bool is_wall = has(legend.walls, mark);
      maze.open.push_back(!is_wall);
      if (is_wall || has(legend.open, mark)) continue;
      const bool is_start = has(legend.starts, mark);
      if (!is_start && !has(legend.ends, mark)) {
        throw read_error(line, "square {} of this row, {}, is neither open ({}) nor a wall ({})",
                         column + 1, quote({&mark, 1}), legend.open, legend.walls);
      }
      if (std::exchange(is_start ? start : end, Square{row, column}))
        throw read_error(line, "there is a second {}", is_start ? "start" : "end");
    }
    ++row;
  }
  maze.from = start.value_or(Square());
  maze.to = end.value_or(Square{maze.rows - 1, maze.columns - 1});
  return maze;
}

Maze read(std::string_view text, const ReadOptions& options) {
  const auto& [open, notify, format] = options;
  require(open == 0 || open.value_or(1) == 1, "the digit for an open square must be 0 or 1");
  const CleanText clean(text);
  const std::string_view typed = clean.as_typed();
  std::optional<Maze> map =
      format.value_or(InputFormat::map) == InputFormat::map ? read_map(typed) : std::nullopt;
  if (format ? format == InputFormat::matrix : !map && is_matrix(Sample(typed))) {
    return maze_of(matrix_rows(typed, notify),
                   open == 0 ? Legend{"0", "1", "S", "E"} : Legend{"1", "0", "S", "E"});
  }
  if (open) {
    throw read_error(Setting::open, 0,
                     "only a matrix of 0 and 1 has a digit for open squares, and this is not one");
  }
  if (map) return std::move(*map);
  if (format == InputFormat::map)
    throw read_error(0, "it has no header with height, width and map");
  const MazeRows rows = drawn_rows(typed, notify);
  const bool by_cells = format ? format == InputFormat::cells : is_cells(rows);
  return by_cells ? maze_of_cells(rows, notify) : with_ends_at_gaps(maze_of(rows, kDrawing));
}

}  // namespace queens::classics::maze
