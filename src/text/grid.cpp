#include "text/grid.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "text/error.hpp"
#include "text/remarks.hpp"
#include "text/strings.hpp"
#include "text/tokens.hpp"
#include "text/unicode.hpp"

namespace queens::formats {
namespace {

/// `1,5 2,5 -3`
bool is_spaced_numbers(std::string_view text) {
  const auto is_spaced_comma = [](char one, char other) {
    return (one == ',' && !is_digit(other)) || (other == ',' && !is_digit(one));
  };
  return has(trim(text), ' ') && has_only(text, "0123456789,.+- ") && !trim(text).ends_with(',') &&
         std::ranges::adjacent_find(text, is_spaced_comma) == text.end();
}

Separator separator_in_row(std::string_view text, Content content) {
  if (content == Content::numbers && is_spaced_numbers(text)) return kSpaces;
  constexpr std::size_t kEnoughToTell = 4096;
  const Separator found = separator_of(std::array{TextLine{text.substr(0, kEnoughToTell)}});
  // Tabs at the ends of a line are empty cells, unless something else parts its cells.
  return found == kSpaces && has(text, '\t') && !has(trim(text), ' ') ? "\t" : found;
}

Cells split_row(std::string_view text, Content content, std::size_t most) {
  const Separator separator = separator_in_row(text, content);
  Cells cells = split_cells(text, separator, most);
  if (has("|│┃║", separator) && cells.size() > 1) {
    // What stands outside the outer bars is a label.
    const bool outer_bars = cells.back().empty() || cells.front().empty();
    if (outer_bars && cells.size() > 2) cells.pop_back();
    if (outer_bars || cells.size() == 2) cells.erase(cells.begin());
    const bool only_a_frame = cells.size() == 1 && !cells[0].empty() && !has(cells[0], separator);
    if (only_a_frame) return split_row(cells[0], content, most);
    for (std::string& cell : cells) cell = std::string(trim(cell, "_"));
  }
  for (std::string& cell : cells) {
    if (has_any(cell, "\"'")) cell = std::string(trim(cell, " \"'"));
  }
  return cells;
}

/// The cells of a row such as `[ ][Q][ ]`; none if the line is anything else.
Cells split_boxed(std::string_view line) {
  Cells cells;
  for (; line.size() >= 3 && line[0] == '[' && line[2] == ']'; line = trim(line.substr(3)))
    cells.emplace_back(trim(line.substr(1, 1)));
  return line.empty() && cells.size() > 1 ? cells : Cells{};
}

/// Formatters put each cell of a row on a line of its own. If `line` opens such a row, this takes
/// the rest of it from `lines`, and returns it as one line.
std::optional<std::string> take_upright_row(std::string_view line, Lines& lines, std::size_t most) {
  if (!trim(line).ends_with('[')) return std::nullopt;
  std::string row = "[";
  Lines ahead = lines;
  for (std::size_t cells = 0; cells <= most; ++cells) {
    const std::optional<TextLine> next = ahead.next();
    const std::string_view cell = next ? trim(next->text) : "";
    if (cell.empty() || has(cell, '[') || has_any(trim(cell, ",]"), ",; \t")) break;
    row += cell;
    if (!has(cell, ']')) {
      if (!cell.ends_with(',')) row += ',';
      continue;
    }
    lines = ahead;
    return row;
  }
  return std::nullopt;
}

/// A title may stand in the margin, so a row of one cell keeps no column.
void drop_empty_columns(Table& table) {
  std::vector<bool> used;
  for (const Row& row : table) {
    used.resize(std::max(used.size(), row.cells.size()));
    if (row.cells.size() == 1 && table.size() > 1) continue;
    for (std::size_t i = 0; i < row.cells.size(); ++i) used[i] = used[i] || !row.cells[i].empty();
  }
  for (Row& row : table) {
    Cells kept;
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
      if (used[i] || !row.cells[i].empty()) kept.push_back(std::move(row.cells[i]));
    }
    row.cells = std::move(kept);
  }
}

/// `weights = [[1, 2]` or `array([[1, 2]` without what comes before the bracket.
std::string_view from_first_bracket(std::string_view line) {
  const std::size_t bracket = line.find_first_of("[{");
  if (bracket == kNowhere) return line;
  line = without_tail(line);
  const std::size_t last = line.find_last_of("]}");
  if (last != kNowhere && has_only(line.substr(last + 1), " );,")) line = line.substr(0, last + 1);
  const std::string_view head = trim(line.substr(0, bracket));
  return !head.empty() && has("=:(", head.back()) ? line.substr(bracket) : line;
}

}  // namespace

std::vector<Cells> rows_on(std::string_view line, Content content, std::size_t most) {
  const std::string_view brackets = content == Content::numbers ? "[{}]" : "[{()}]";
  if (!has_any(line, brackets)) return {split_row(line, content, most)};
  if (Cells boxes = split_boxed(trim(line)); !boxes.empty()) return {std::move(boxes)};
  std::vector<Cells> rows;
  for (bool opened = false; !line.empty();) {
    const std::size_t bracket = std::min(line.find_first_of(brackets), line.size());
    const bool opens = bracket < line.size() && has(kOpeningBrackets, line[bracket]);
    const bool innermost = opened && bracket < line.size() && !opens;
    // Outside the innermost brackets, commas separate rows.
    const std::string_view row = trim(line.substr(0, bracket), innermost ? " " : " \t,;");
    if (!row.empty()) rows.push_back(split_row(row, content, most));
    opened = opens;
    line.remove_prefix(std::min(bracket + 1, line.size()));
  }
  return rows;
}

Table read_grid(std::string_view text, Content content, std::size_t most) {
  constexpr std::size_t kRoomForTitles = 100;
  constexpr std::size_t kLongestCell = 32;
  const std::size_t enough = most + kRoomForTitles;
  Table table;
  bool gap = false;
  Lines lines(text);
  for (std::optional<TextLine> line; table.size() < enough && (line = lines.next());) {
    const std::string_view whole = line->text.substr(0, kLongestCell * enough * enough);
    // `#f00,#0f0` is a row of colours.
    const bool colours = whole.starts_with('#') && !whole.starts_with("# ") &&
                         (has_any(whole, ",;\t") || has(whole, " #"));
    if ((is_comment(whole) && !colours) || is_rule(folded(whole.substr(0, 4 * enough)))) continue;
    const std::optional<std::string> upright = take_upright_row(whole, lines, enough);
    const std::string_view data = upright ? *upright : from_first_bracket(without_comment(whole));
    const std::size_t before = table.size();
    for (Cells& cells : rows_on(data, content, enough)) {
      drop_empty_end(cells);
      cells.resize(std::min(cells.size(), enough));
      if (!cells.empty() && table.size() < enough)
        table.push_back({std::move(cells), line->number, whole, std::exchange(gap, false)});
    }
    gap = gap || (table.size() == before && !has_any(whole, "[]"));
  }
  drop_empty_columns(table);
  return table;
}

std::size_t usual_width(std::span<const Row> rows) {
  std::map<std::size_t, std::size_t> rows_of_width{{0, 0}};
  std::size_t usual = 0;
  for (const Row& row : rows) {
    const std::size_t width = row.cells.size();
    if (++rows_of_width[width] >= rows_of_width[usual]) usual = width;
  }
  return usual;
}

bool is_numbering(std::span<const std::string> cells) {
  int count = 0;
  bool letters = true;
  bool from_0 = true;
  bool from_1 = true;
  std::string_view prefix;
  for (const std::string_view cell : cells) {
    if (cell.empty()) continue;
    if (count == 0 && has_letter(cell)) prefix = cell.substr(0, cell.find_first_of("01"));
    const int number =
        cell.starts_with(prefix) ? to_integer<int>(cell.substr(prefix.size())).value_or(-1) : -1;
    letters = letters && cell.size() == 1 && to_lower(cell[0]) == 'a' + count;
    from_0 = from_0 && number == count;
    from_1 = from_1 && number == count + 1;
    if (!letters && !from_0 && !from_1) return false;
    ++count;
  }
  // `0 1` and `1` are more likely rows.
  return (letters && count >= 1) || (from_1 && count >= 2) || count >= 3;
}

bool has_row_numbers(std::span<const Row> rows) {
  Cells labels;
  for (const Row& row : rows) labels.emplace_back(row.cell(0));
  if (std::ranges::count(labels, "") > 0) return false;
  return is_numbering(labels) || is_numbering(Cells(labels.rbegin(), labels.rend()));
}

void drop_first_column(Table& table) {
  for (Row& row : table) {
    if (!row.cells.empty()) row.cells.erase(row.cells.begin());
  }
}

void require_square(const Table& table, std::size_t max_size) {
  if (table.empty()) throw read_error(0, "there is no grid in it");
  const std::size_t width = usual_width(table);
  if (width > max_size) {
    throw read_error(table.front().line, "this grid is too wide: the limit is {0} x {0}", max_size);
  }
  for (const Row& row : table) {
    if (row.cells.size() == width) continue;
    throw read_error(row.line, "this row has {}, but the others have {}",
                     plural(row.cells.size(), "square"), width);
  }
  if (table.size() != width) {
    throw read_error(table[std::min(table.size() - 1, width)].line,
                     "the grid is {} wide but has {}; it must be square", plural(width, "square"),
                     plural(table.size(), "row"));
  }
}

}  // namespace queens::formats
