// Tells a maze's form, which is the one that more of its lines fit, and makes a maze of its rows.
//
// In a matrix 1 is open. That is refused as a guess where the matrix itself speaks for 0: it has a
// wall of 1s around it, or only 0s lead from its start to its end.
#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "classics/common/arguments.hpp"
#include "classics/maze/grid.hpp"
#include "classics/maze/read/forms.hpp"
#include "text/clean_text.hpp"
#include "text/error.hpp"
#include "text/lines.hpp"
#include "text/strings.hpp"

namespace queens::classics::maze {
namespace {

using namespace formats;

constexpr Legend kOneOpen{"1", "0", "S", "E"};
constexpr Legend kZeroOpen{"0", "1", "S", "E"};

Maze maze_of(const MazeRows& rows, const Legend& legend) {
  if (rows.empty()) throw read_error(0, phrase("read.maze.none"));
  enum Kind : char { other, open, wall };
  std::array<Kind, 256> kind_of{};
  for (const unsigned char mark : legend.open) kind_of[mark] = open;
  for (const unsigned char mark : legend.walls) kind_of[mark] = wall;
  const std::size_t width = rows.front().marks.size();
  require_room(rows.size(), width, rows.back().line);
  Maze maze{static_cast<int>(rows.size()), static_cast<int>(width)};
  maze.open.assign(rows.size() * width, true);
  std::optional<Square> start;
  std::optional<Square> end;
  for (int row = 0; row < maze.rows; ++row) {
    const std::string_view marks = rows[row].marks;
    const std::size_t line = rows[row].line;
    if (marks.size() != width) {
      throw read_error(
          line, phrase("read.other_width", {{"squares", counted(marks.size(), "noun.square")},
                                            {"line", rows.front().line},
                                            {"width", width}}));
    }
    for (int column = 0; const char mark : marks) {
      const Square square{row, column++};
      const Kind kind = kind_of[static_cast<unsigned char>(mark)];
      if (kind == wall) maze.open[(row * width) + square.column] = false;
      if (kind != other) continue;
      if (!has(legend.starts, mark) && !has(legend.ends, mark))
        refuse_square(rows[row], column - 1);
      if (has(legend.starts, mark) && std::exchange(start, square))
        throw read_error(line, phrase("read.maze.second_start"));
      if (has(legend.ends, mark) && std::exchange(end, square))
        throw read_error(line, phrase("read.maze.second_end"));
    }
  }
  maze.from = start.value_or(Square());
  maze.to = end.value_or(Square{maze.rows - 1, maze.columns - 1});
  return maze;
}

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
    rows.push_back({std::string(trim(line->text)), line->number, line->text});
  }
  Maze maze = maze_of(rows, {".GS", "@OTW"});
  if (maze.rows != height || maze.columns != width) {
    throw read_error(rows.back().line, phrase("read.maze.header", {{"rows", maze.rows},
                                                                   {"columns", maze.columns},
                                                                   {"height", *height},
                                                                   {"width", *width}}));
  }
  return maze;
}

/// The open squares at the edge.
std::vector<Square> gaps_of(const Maze& maze) {
  std::vector<Square> gaps;
  for (int row = 0; row < maze.rows; ++row) {
    const int stride = row == 0 || row == maze.rows - 1 ? 1 : std::max(maze.columns - 1, 1);
    for (int column = 0; column < maze.columns; column += stride) {
      if (maze.open[index_of(maze, {row, column})]) gaps.push_back({row, column});
    }
  }
  return gaps;
}

bool has_walls_at_ends(const Maze& maze) {
  return !maze.open[index_of(maze, maze.from)] && !maze.open[index_of(maze, maze.to)];
}

Maze maze_of_matrix(const MazeRows& rows, const ReadOptions& options, const ChooseEnds& choose) {
  Maze maze = maze_of(rows, options.open == 0 ? kZeroOpen : kOneOpen);
  choose(maze.rows, maze.columns).put_in(maze);
  if (options.open) return maze;
  Maze other = maze;
  other.open.flip();
  const bool enclosed = std::min(maze.rows, maze.columns) >= 5 && gaps_of(other).size() <= 2 &&
                        2 * std::count(other.open.begin(), other.open.end(), true) >=
                            std::ptrdiff_t{maze.rows - 2} * (maze.columns - 2);
  const bool marked = any_has(rows, "SE");
  const bool ringed = marked && std::min(maze.rows, maze.columns) >= 3 && gaps_of(other).empty();
  if (marked) other.open = maze_of(rows, kZeroOpen).open;
  if (enclosed || ((marked || has_walls_at_ends(maze)) && solve(other).answer &&
                   (ringed || !solve(maze).answer))) {
    throw read_error(Setting::open, rows.front().line, phrase("read.maze.which_digit"));
  }
  return maze;
}

Maze maze_of_drawing(const MazeRows& rows, const ChooseEnds& choose) {
  if (has(rows[0].marks, '_') && has_only(rows[0].marks, "_ ") && has(rows.back().marks, '|'))
    throw read_error(rows[0].line, phrase("read.maze.underscores"));
  Maze maze = maze_of(rows, kDrawing);
  const Ends chosen = choose(maze.rows, maze.columns);
  if (const std::vector<Square> gaps = gaps_of(maze); has_walls_at_ends(maze) && gaps.size() == 2)
    chosen.put_at_gaps(maze, gaps[0], gaps[1]);
  chosen.put_in(maze);
  return maze;
}

/// A mark is never on a wall. A corner that stands in for one may be, and then says nothing.
void require_open_ends(const Maze& maze, const Ends& chosen) {
  Notice notice{phrase("read.maze.unmarked")};
  if (!chosen.from && !maze.open[index_of(maze, maze.from)])
    notice.settings.push_back(Setting::from);
  if (!chosen.to && !maze.open[index_of(maze, maze.to)]) notice.settings.push_back(Setting::to);
  if (!notice.settings.empty()) throw ReadError(notice);
}

/// The digit in which a drawing's walls are written, with spaces or dots for the open squares.
std::optional<char> wall_digit(const Sample& sample) {
  std::string rows;
  for (const TextLine& line : sample.lines) {
    const std::string_view text = trim(line.text);
    const bool size = rows.empty() && text.size() < 6 && has_only(text, "0123456789 ") &&
                      !has_only(text, "01 ") && !has(text, std::string(3, text[0]));
    if (!size && has_only(text, "0123456789 .*SE")) (rows += text) += '\n';
  }
  const auto digit = std::ranges::find_if(rows, is_digit);
  if (digit == rows.end() || !has_only(rows, *digit + std::string(" .*SE\n"))) return std::nullopt;
  const bool spaces = has(rows, std::string(3, *digit)) && has(rows, ' ');
  const bool dots = has(rows, '.') && !has(rows, std::string{*digit, '.', ' '});  // Not `1. 1.`
  return (spaces || dots) && std::ranges::count(rows, '\n') > 1 ? std::optional(*digit)
                                                                : std::nullopt;
}

bool is_matrix(const Sample& sample) {
  const auto lines_with = [&](std::string_view marks, bool matrix) {
    return std::ranges::count_if(sample.lines, [&](const TextLine& line) {
      return std::ranges::any_of(lines_of(line.text, matrix), [&](const MazeRow& row) {
        return has_any(row.marks, marks) && stray_in(row, matrix) == kNowhere;
      });
    });
  };
  return lines_with("01", true) > lines_with("#.*Xx@|", false);
}

Maze read_text(std::string_view text, const ReadOptions& options, const ChooseEnds& choose) {
  const std::optional<InputFormat> format = options.format;
  std::optional<Maze> maze =
      format.value_or(InputFormat::map) == InputFormat::map ? read_map(text) : std::nullopt;
  const Sample sample(text);
  const std::optional<char> digit = wall_digit(sample);
  const bool matrix = format ? format == InputFormat::matrix : !maze && !digit && is_matrix(sample);
  if (options.open && !matrix) {
    throw read_error(Setting::open, 0, phrase("read.maze.no_matrix"));
  }
  if (maze) {
    choose(maze->rows, maze->columns).put_in(*maze);
    return std::move(*maze);
  }
  if (format == InputFormat::map) throw read_error(0, phrase("read.maze.no_header"));
  MazeRows rows = lines_of(text, matrix);
  for (MazeRow& row : rows) {
    if (digit && !matrix) std::ranges::replace(row.marks, *digit, '#');
  }
  const MazeRows others = keep_rows(rows, matrix);
  if (!matrix && format != InputFormat::drawing)
    maze = maze_of_cells(rows, format.has_value(), choose, options.notify);
  if (!maze) {
    settle_spaces(rows, matrix);
    maze = matrix ? maze_of_matrix(rows, options, choose) : maze_of_drawing(rows, choose);
  }
  const Ends chosen = choose(maze->rows, maze->columns);
  check_numbers(others, rows, *maze, chosen);
  if (!matrix) require_open_ends(*maze, chosen);
  return std::move(*maze);
}

}  // namespace

void require_room(std::size_t rows, std::size_t columns, std::size_t line) {
  if (rows * columns > Maze::kMaxSquares)
    throw read_error(line, phrase("read.maze.many_squares", {{"most", Maze::kMaxSquares}}));
}

void refuse_square(const MazeRow& row, std::size_t column, bool may_be_title) {
  throw read_error(row.line, phrase(may_be_title ? "read.maze.square_or_title" : "read.maze.square",
                                    {{"square", column + 1}, {"text", quote(row.text)}}));
}

Maze read_with_ends(std::string_view text, const ReadOptions& options, const ChooseEnds& choose) {
  require(options.open == 0 || options.open.value_or(1) == 1,
          "the digit for an open square must be 0 or 1");
  const ChooseEnds inside = [&](int rows, int columns) {
    const Ends chosen = choose(rows, columns);
    if (chosen.from) require_inside("subject.start", *chosen.from, rows, columns);
    if (chosen.to) require_inside("subject.end", *chosen.to, rows, columns);
    return chosen;
  };
  return read_clean(
      text, [&](const CleanText& clean) { return read_text(clean.as_typed(), options, inside); });
}

Maze read(std::string_view text, const ReadOptions& options) {
  return read_with_ends(
      text, options, [&](int /*rows*/, int /*columns*/) { return Ends{options.from, options.to}; });
}

}  // namespace queens::classics::maze
