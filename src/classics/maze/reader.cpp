// A maze, as a matrix of 0 and 1, a drawing with # for walls, or a Moving AI map.
#include <queens/classics/maze.hpp>

#include <algorithm>
#include <vector>

#include "classics/common/arguments.hpp"
#include "text/cells.hpp"
#include "text/decode.hpp"
#include "text/error.hpp"
#include "text/lines.hpp"
#include "text/strings.hpp"

namespace queens::classics::maze {
namespace {

using namespace formats;

struct Row {
  std::string marks;
  std::size_t line;
};

struct Legend {
  std::string_view open;
  std::string_view walls;
  std::string_view starts{};
  std::string_view ends{};
};

constexpr Legend kDrawing{" .*_oO", "#Xx+-|@", "SsAa", "EeGgFfBb"};

char32_t spell_walls(char32_t c) {
  if (c == U'·') return U'.';
  return c >= U'─' && c <= U'■' ? U'#' : c;
}

Maze maze_of(const std::vector<Row>& rows, const Legend& legend) {
  if (rows.empty() || rows.front().marks.empty()) throw read_error(0, "there is no maze in it");
  const std::size_t width = rows.front().marks.size();
  if (rows.size() * width > Maze::kMaxSquares)
    throw read_error(0, "the maze has more than {} squares", Maze::kMaxSquares);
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

std::optional<Maze> read_map(Lines lines) {
  std::optional<int> height;
  std::optional<int> width;
  for (std::string_view word; !equal_ignoring_case(word, "map");) {
    const std::optional<TextLine> line = lines.next_raw();
    if (!line || line->number > 20) return std::nullopt;
    std::string_view rest = line->text;
    word = take_token(rest, " \t");
    if (equal_ignoring_case(word, "height")) height = to_integer<int>(trim(rest));
    if (equal_ignoring_case(word, "width")) width = to_integer<int>(trim(rest));
  }
  if (!height || !width) return std::nullopt;
  std::vector<Row> rows;
  while (const std::optional<TextLine> line = lines.next_raw()) {
    if (!trim(line->text).empty()) rows.push_back({std::string(trim(line->text)), line->number});
  }
  Maze maze = maze_of(rows, {".GS", "@OTW"});
  if (maze.rows != height || maze.columns != width) {
    throw read_error(rows.back().line, "the map is {} x {}, but its header says {} x {}", maze.rows,
                     maze.columns, *height, *width);
  }
  return maze;
}

void add_matrix_row(Cells& cells, std::size_t line, std::vector<Row>& rows) {
  while (!cells.empty() && cells.back().empty()) cells.pop_back();
  if (cells.empty() || (rows.empty() && cells.size() > 2 && is_column_header(cells))) return;
  Row& row = rows.emplace_back(Row{{}, line});
  for (const std::string_view cell : cells) {
    const std::optional<int> number =
        cell.size() == 1 || has_only(cell, "01") ? std::nullopt : to_whole_number(cell);
    if (cell.empty() && !row.marks.empty())
      throw read_error(line, "square {} of this row is empty", row.marks.size() + 1);
    if (cell.size() > 1 && cells.size() > 1 && number.value_or(2) > 1)
      throw read_error(line, "{} is neither 0 nor 1", quote(cell));
    row.marks += number && *number <= 1 ? std::to_string(*number) : std::string(cell);
  }
}

std::vector<Row> matrix_rows(Lines lines) {
  std::vector<Row> rows;
  std::optional<TextLine> first;
  while (const std::optional<TextLine> line = lines.next()) {
    // Among the rows, a line of words would be one that is lost.
    if (line->kind == TextLine::Kind::caption && !rows.empty() && has_any(line->text, "01") &&
        Lines(lines).next_data() && !trim(line->text).starts_with("# ")) {
      throw read_error(line->number, "{} is not a row of the maze", quote(line->text));
    }
    if (line->kind != TextLine::Kind::data) continue;
    // A first line may give the size.
    if (!first && line->text.size() < 12 && has_only(line->text, "0123456789 ") &&
        !has_only(line->text, "01 ") && std::ranges::count(trim(line->text), ' ') < 2) {
      first = line;
      continue;
    }
    first = line;
    split_rows(line->text, [&](Cells& cells) { add_matrix_row(cells, line->number, rows); });
  }
  return rows;
}

/// A title has other letters than a drawing does.
std::vector<Row> drawn_rows(Lines lines) {
  std::vector<Row> rows;
  while (const std::optional<TextLine> line = lines.next_raw()) {
    std::string marks(line->text);
    if (has_any(marks, ",;\t") && marks.size() > 1) {
      marks.clear();
      split_rows(line->text, [&](const Cells& cells) {
        for (const std::string_view cell : cells) marks += cell.empty() ? " " : cell;
      });
    }
    const auto strange = std::ranges::count_if(
        marks, [](char c) { return (is_letter(c) || is_digit(c)) && !has("SsEeXxOo", c); });
    if (strange <= 2 && !trim(marks).empty() && !marks.starts_with("```")) {
      rows.push_back({std::move(marks), line->number});
    } else if (strange > 2 && !rows.empty() && Lines(lines).next_data()) {
      throw read_error(line->number, "{} is not a row of the maze", quote(line->text));
    }
  }
  // Editors drop the spaces at the end of a line, and sometimes add them.
  std::size_t width = 0;
  for (const Row& row : rows) width = std::max(width, row.marks.find_last_not_of(' ') + 1);
  const bool spaces_are_open =
      std::ranges::any_of(rows, [](const Row& row) { return has(trim(row.marks), ' '); });
  if (rows.size() * width > Maze::kMaxSquares)
    throw read_error(0, "the maze has more than {} squares", Maze::kMaxSquares);
  for (Row& row : rows)
    row.marks.resize(spaces_are_open ? width : std::min(width, row.marks.size()), ' ');
  return rows;
}

}  // namespace

Maze read(std::string_view text, const ReadOptions& options) {
  const std::optional<int> open = options.open;
  require(open == 0 || open.value_or(1) == 1, "the digit for an open square must be 0 or 1");
  const std::string plain = decode(std::string(text), spell_walls);
  const Lines lines(plain);
  const auto digits = std::ranges::count(plain, '0') + std::ranges::count(plain, '1');
  std::optional<Maze> maze = read_map(lines);
  if (!maze && digits > 0 && digits >= std::ranges::count(plain, '#')) {
    return maze_of(matrix_rows(lines),
                   open == 0 ? Legend{"0", "1", "S", "E"} : Legend{"1", "0", "S", "E"});
  }
  if (open)
    throw read_error(Setting::open, 0,
                     "only a matrix of 0 and 1 has a digit for open squares, and this is not one");
  return maze ? std::move(*maze) : maze_of(drawn_rows(lines), kDrawing);
}

}  // namespace queens::classics::maze
