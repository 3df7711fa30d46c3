// Decides which lines are rows, and which spaces are squares.
//
// A maze has no fixed height, so no count can show that a line is spare. Every line that is made of
// marks is therefore a row, whatever it resembles. Another line is left out if it stands outside
// the rows or is a comment, unless it could be a row with a slip in it. Where a space is an open
// square, a blank line or a margin could be squares too, so those are refused.
#include <algorithm>
#include <functional>
#include <map>
#include <ranges>
#include <utility>

#include "classics/maze/read/forms.hpp"
#include "text/error.hpp"
#include "text/lines.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace queens::classics::maze {
namespace {

using namespace formats;

std::vector<int> numbers_on(std::string_view text) { return whole_numbers_on(text, " \t,;x()[]"); }

bool has_word(const MazeRow& line, std::string_view words) {
  const std::string text = lower_case(line.text);
  for (std::string_view rest = text; !rest.empty();) {
    if (is_among(take_token(rest, " \t,;:=_()[]\""), words)) return true;
  }
  return false;
}

/// For a line with a square on it, which may be either end unless its words name only one.
void require_known_ends(const MazeRow& line, bool has_start, bool has_end) {
  const bool names_start = has_word(line, "start from source entrance");
  const bool names_end = has_word(line, "end to goal exit finish target destination");
  if (!has_start && (names_start || !names_end))
    throw read_error(Setting::from, line.line, phrase("read.maze.may_be_start"));
  if (!has_end && (names_end || !names_start))
    throw read_error(Setting::to, line.line, phrase("read.maze.may_be_end"));
}

/// What the rows are like: how wide most are, and which marks for walls and ways those use.
struct Shape {
  std::size_t width = 0;
  std::string used;

  Shape(const MazeRows& lines, const auto& is_row) {
    std::map<std::size_t, std::vector<const MazeRow*>> by_width;
    for (const MazeRow& line : lines) {
      if (!is_row(line)) continue;
      by_width[line.width()].push_back(&line);
      if (by_width[line.width()].size() >= by_width[width].size()) width = line.width();
    }
    for (const char mark : std::string_view("#.*_+-|@XxOo01")) {
      if (std::ranges::any_of(by_width[width], [&](auto* row) { return has(row->marks, mark); }))
        used += mark;
    }
  }

  /// Whether a line with a stray character could be a row with a slip, or with words beside it.
  [[nodiscard]] bool nearly_fits(const MazeRow& line) const {
    const std::string_view marks(line.marks.data(), line.width());
    const auto count = [&](std::string_view part) {
      return std::ranges::count_if(part, [&](char c) { return is_one_of(c, used); });
    };
    const auto fits = [&](auto part) { return count(part) > 1 && has_only(part, used + " SE"); };
    if (marks.size() > width + 1)
      return fits(marks.substr(0, width)) || fits(marks.substr(marks.size() - width));
    if (marks.size() == width && (has(used, marks[0]) || !has_letter(line.text))) return true;
    return 2 * count(marks) > std::ssize(marks) - std::ranges::count(marks, ' ');
  }
};

/// `Go`, or the `---` under a title, is made of marks, but of none that the other rows have.
void refuse_titles(const MazeRows& lines, MazeRows::const_iterator top,
                   MazeRows::const_iterator end, const Shape& shape) {
  for (const auto edge : {top, end - 1}) {
    const auto shares = [&](const MazeRow& row) { return has_any(row.marks, edge->marks); };
    const bool word = edge->width() != shape.width && !has_any(edge->marks, shape.used + ' ') &&
                      has_any(edge->marks, "abefgso");
    const bool underline = edge != lines.begin() && has_letter(edge[-1].text) &&
                           has_only(edge->marks, "-_") && std::count_if(top, end, shares) == 1;
    if (word || underline) throw read_error(edge->line, phrase("read.maze.row_or_title"));
  }
}

/// For a line with a stray character. The numbers of a size are checked once there is a maze.
bool can_leave_out(const MazeRow& line, bool among_rows, bool matrix, const Shape& shape) {
  if (matrix && (is_rule(line.text) || has_only(line.text, "#"))) return true;
  if (among_rows) {
    return starts_like_comment(trim(line.text)) && (matrix || line.width() != shape.width) &&
           !shape.nearly_fits(line);
  }
  const std::size_t numbers = numbers_on(line.text).size();
  return numbers == 1 || numbers == 2 || !shape.nearly_fits(line);
}

/// `,,,` is a spreadsheet's empty row, but as wide as rows without separators it may be squares.
void refuse_commas(const MazeRows& lines, std::size_t width) {
  for (const MazeRow& line : lines) {
    if (line.text.size() == width && has_only(line.text, ",;")) refuse_square(line, 0);
  }
}

/// Blames the line that starts most like a row, if any does.
[[noreturn]] void refuse_all(const MazeRows& lines, bool matrix) {
  const auto reach = [&](const MazeRow& line) { return stray_in(line, matrix) + 1; };
  const auto best = std::ranges::max_element(lines, {}, reach);
  if (best != lines.end() && reach(*best) > 2) refuse_square(*best, reach(*best) - 1);
  throw read_error(0, phrase("read.maze.none"));
}

/// Whether its top and bottom are walls, but for a way in and a way out.
bool is_walled(const MazeRows& rows) {
  const auto is_wall = [](std::string_view marks) {
    const auto walls = std::ranges::count_if(marks, [](char c) { return has(kDrawing.walls, c); });
    return walls >= 3 && walls + 2 >= std::ssize(marks) && 3 * walls > 2 * std::ssize(marks);
  };
  return rows.size() > 2 && is_wall(trim(rows[0].marks)) && is_wall(trim(rows.back().marks));
}

bool has_side_walls(const MazeRows& rows, std::size_t indent, std::size_t width) {
  return std::ranges::all_of(rows, [&](const MazeRow& row) {
    return row.width() == width && has(kDrawing.walls, row.marks[indent]) &&
           has(kDrawing.walls, row.marks[width - 1]);
  });
}

/// Whether a path could leave it for an open row beside it, and come back.
bool has_two_gaps(const MazeRow& row, std::size_t width) {
  const auto is_wall = [](char mark) { return has(kDrawing.walls, mark); };
  return std::ranges::count_if(row.marks, is_wall) + 2 <= static_cast<std::ptrdiff_t>(width);
}

[[noreturn]] void refuse_spaces(const MazeRow& row, const Phrase& spaces) {
  throw read_error(row.line, phrase("read.maze.spaces", {{"spaces", spaces}}));
}

/// The rows without their indent, and without the spaces in `# . #` if all have those.
MazeRows without_spacing(MazeRows rows, std::size_t indent) {
  const auto is_spaced = [&](const MazeRow& row) {
    std::size_t at = indent + 1;
    while (at < row.marks.size() && row.marks[at] == ' ') at += 2;
    return at >= row.marks.size();
  };
  const bool spaced = std::ranges::all_of(rows, is_spaced);
  for (MazeRow& row : rows) {
    std::string& marks = row.marks.erase(0, indent);
    for (std::size_t at = 0; spaced && at < marks.size(); at += 2) marks[at / 2] = marks[at];
    if (spaced) marks.resize((marks.size() + 1) / 2);
  }
  return rows;
}

/// For a maze in which no space is a square.
void drop_blank_lines(MazeRows& rows) {
  const auto gap = std::ranges::find_if(rows, &MazeRow::is_blank);
  if (gap != rows.end() && gap - rows.begin() > 1 && !any_has(rows, kDrawing.starts))
    throw read_error(gap->line, phrase("read.maze.gap"));
  std::erase_if(rows, std::mem_fn(&MazeRow::is_blank));
  for (MazeRow& row : rows) row.marks.resize(row.width());
}

}  // namespace

bool any_has(const MazeRows& rows, std::string_view marks) {
  return std::ranges::any_of(rows, [&](const MazeRow& row) { return has_any(row.marks, marks); });
}

MazeRows keep_rows(MazeRows& lines, bool matrix) {
  const auto has_only_marks = [&](const MazeRow& line) {
    return !line.is_blank() && stray_in(line, matrix) == kNowhere;
  };
  const Shape shape(lines, has_only_marks);
  // At the top or bottom, `10` may be a size and `-----` an underline, if no row is that wide.
  const auto is_row = [&](const MazeRow& line) {
    if (!has_only_marks(line)) return false;
    if (line.width() == shape.width) return true;
    const std::size_t numbers = &line == lines.data() ? numbers_on(line.text).size() : 0;
    if (numbers == 1 || (numbers == 2 && !matrix)) return false;
    return has_any(line.marks, shape.used) || !has(line.marks, "---") || !is_rule(line.marks);
  };
  auto top = std::ranges::find_if(lines, is_row);
  auto end = std::ranges::find_if(lines | std::views::reverse, is_row).base();
  if (top == lines.end()) refuse_all(lines, matrix);
  if (!has_any(top->text, ",;")) refuse_commas(lines, shape.width);
  refuse_titles(lines, top, end, shape);
  while (top != lines.begin() && top[-1].is_blank()) --top;
  while (end != lines.end() && end->is_blank()) ++end;

  MazeRows rows;
  MazeRows others;
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    const bool inside = line >= top && line < end;
    const std::size_t stray = stray_in(*line, matrix);
    if (stray != kNowhere && !can_leave_out(*line, inside, matrix, shape))
      refuse_square(*line, stray, line < top);
    (inside && stray == kNowhere ? rows : others).push_back(std::move(*line));
  }
  lines = std::move(rows);
  return others;
}

void check_numbers(const MazeRows& others, const MazeRows& rows, const Maze& maze,
                   const Ends& chosen) {
  const bool has_start = chosen.from || any_has(rows, kDrawing.starts);
  const bool has_end = chosen.to || any_has(rows, kDrawing.ends);
  // A size may count the cells between walls that are a square thick.
  const auto is = [](int stated, int side) {
    return stated == side || (stated > 1 && stated == side / 2 && side % 2 == 1);
  };
  const auto is_size = [&](const std::vector<int>& n) {
    if (n.size() == 1) return is(n[0], maze.rows) || is(n[0], maze.columns);
    return n.size() == 2 && ((is(n[0], maze.rows) && is(n[1], maze.columns)) ||
                             (is(n[1], maze.rows) && is(n[0], maze.columns)));
  };
  std::ptrdiff_t moves = maze.from == maze.to ? 0 : 1;  // `best` writes them above its drawing.
  for (const MazeRow& row : rows) moves += others.empty() ? 0 : std::ranges::count(row.marks, '*');
  for (const MazeRow& line : others) {
    if (!has_digit(line.text)) continue;
    const std::vector<int> numbers = numbers_on(line.text);
    const bool known =
        is_size(numbers) || (has_start && numbers.size() == 1 && numbers[0] == moves);
    if (!numbers.empty() && (line.line > rows[0].line || !known)) {
      throw read_error(
          line.line, phrase("read.maze.numbers", {{"rows", maze.rows}, {"columns", maze.columns}}));
    }
    const std::size_t sign = line.text.find_last_of(":=(");
    if (sign == kNowhere || starts_like_comment(trim(line.text))) continue;
    if (const auto pair = numbers_on(line.text.substr(sign + 1));
        pair.size() == 2 && !is_size(pair))
      require_known_ends(line, has_start, has_end);
  }
}

void settle_spaces(MazeRows& rows, bool matrix) {
  std::size_t indent = kNowhere;
  for (const MazeRow& row : rows) indent = std::min(indent, row.marks.find_first_not_of(' '));
  const bool dotted = matrix || any_has(rows, "._oO");
  if (dotted) rows = without_spacing(std::move(rows), indent);
  const std::size_t margin = dotted ? 0 : indent;  // What is left of the indent.
  const auto has_space = [](const MazeRow& row) { return row.marks.find(' ') < row.width(); };
  const bool spaces_open = !dotted || (!matrix && std::ranges::any_of(rows, has_space));
  const std::size_t width = std::ranges::max_element(rows, {}, &MazeRow::width)->width();
  const auto is_gap = [&](const MazeRow& row) {
    return row.is_blank() && row.marks.size() < width;
  };

  // Beside a maze, a line of spaces is a row only if it is as wide, and there is no wall between.
  MazeRows solid = spaces_open ? rows : MazeRows();
  std::erase_if(solid, std::mem_fn(&MazeRow::is_blank));
  const bool walled = is_walled(solid);
  const auto stays = [&](const MazeRow& row) {
    return spaces_open && !walled ? !is_gap(row) : !row.is_blank();
  };
  const auto top = std::ranges::find_if(rows, stays);
  const auto end = std::ranges::find_if(rows | std::views::reverse, stays).base();
  if (!walled && std::ranges::any_of(solid, has_space) && !has_side_walls(solid, margin, width)) {
    if (top != rows.begin() && has_two_gaps(*top, width))
      refuse_spaces(top[-1], phrase("read.maze.blank_line"));
    if (end != rows.end() && has_two_gaps(end[-1], width))
      refuse_spaces(*end, phrase("read.maze.blank_line"));
  }
  rows.erase(end, rows.end());
  rows.erase(rows.begin(), top);
  if (!spaces_open) return drop_blank_lines(rows);

  const auto all = [&](const auto& holds) { return std::ranges::all_of(rows, holds); };
  if (const auto gap = std::ranges::find_if(rows, is_gap); gap != rows.end())
    refuse_spaces(*gap, phrase("read.maze.blank_line"));
  if (!walled && all([&](const MazeRow& row) { return row.marks.size() > width; }))
    refuse_spaces(rows[0], phrase("read.maze.trailing"));
  if (!walled && is_walled(without_spacing(std::move(solid), margin)))
    refuse_spaces(rows[0], phrase("read.maze.alternate"));
  require_room(rows.size(), width, rows.back().line);
  for (MazeRow& row : rows) row.marks.resize(width, ' ');
  // No path from a marked start to a marked end can pass behind a whole wall.
  const bool shut = !dotted && any_has(rows, kDrawing.starts) && any_has(rows, kDrawing.ends) &&
                    all([&](const MazeRow& row) { return has(kDrawing.walls, row.marks[indent]); });
  if (!dotted && indent > 0 && !shut) refuse_spaces(rows[0], phrase("read.maze.leading"));
}

}  // namespace queens::classics::maze
