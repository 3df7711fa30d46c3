#include "queens/formats/read/table.hpp"

#include <algorithm>
#include <map>

#include "text/error.hpp"
#include "text/strings.hpp"

namespace queens::formats {
namespace {

constexpr std::size_t kEnough = kMaxTableSize + 100;

/// The line without its comment.
std::string_view uncommented(std::string_view text) {
  const std::string_view start = trim(text);
  const bool remark =
      start.starts_with('#') && !start.starts_with("#N/A") &&
      (start.starts_with("# ") || start.starts_with("##") || !has_any(text, ",;\t"));
  if (remark || start.starts_with('%') || start.starts_with("```")) return {};
  return text.substr(0, std::min(text.find("//"), text.find(" # ")));
}

/// `weights = [[1, 2]` or `array([[1, 2]` without what comes before the bracket.
std::string_view unlabelled(std::string_view text) {
  const std::size_t bracket = text.find_first_of("[{");
  if (bracket == std::string_view::npos) return text;
  const std::size_t last = text.find_last_of("]}");
  if (last != std::string_view::npos && has_only(text.substr(last + 1), " );,")) {
    text = text.substr(0, last + 1);
  }
  const std::string_view label = trim(text.substr(0, bracket));
  return !label.empty() && has("=:(", label.back()) ? text.substr(bracket) : text;
}

void drop_empty_columns(Table& table) {
  std::vector<bool> used;
  for (const TableRow& row : table) {
    used.resize(std::max(used.size(), row.cells.size()));
    if (row.cells.size() == 1 && table.size() > 1) continue;  // A title may stand in the margin.
    for (std::size_t i = 0; i < row.cells.size(); ++i) used[i] = used[i] || !row.cells[i].empty();
  }
  for (TableRow& row : table) {
    Cells kept;
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
      if (used[i] || !row.cells[i].empty()) kept.push_back(row.cells[i]);
    }
    row.cells = std::move(kept);
  }
}

}  // namespace

Table split_table(Lines lines, Content content) {
  Table table;
  for (std::optional<TextLine> line; table.size() < kEnough && (line = lines.next_raw());) {
    const std::string_view text = unlabelled(uncommented(line->text));
    if (has_only(text, "+-=|:_ \t")) continue;
    // A line of gigabytes is no row of a table, and is not worth cutting up whole.
    constexpr std::size_t kLongestLine = 32 * kEnough * kEnough;
    const auto keep = [&](Cells& cells) {
      while (!cells.empty() && cells.back().empty()) cells.pop_back();
      cells.resize(std::min(cells.size(), kEnough));
      if (!cells.empty() && table.size() < kEnough) table.push_back({cells, line->number});
    };
    split_rows(text.substr(0, kLongestLine), keep, content);
  }
  drop_empty_columns(table);
  return table;
}

std::size_t usual_width(const Table& table) {
  std::map<std::size_t, std::size_t> rows_of_width{{0, 0}};
  std::size_t usual = 0;
  for (const TableRow& row : table) {
    const std::size_t width = row.cells.size();
    if (++rows_of_width[width] >= rows_of_width[usual]) usual = width;
  }
  return usual;
}

bool has_row_numbers(std::span<const TableRow> rows) {
  Cells labels;
  for (const TableRow& row : rows) labels.push_back(row.cells.front());
  if (std::ranges::any_of(labels, &std::string_view::empty)) return false;
  return is_column_header(labels) || is_column_header({labels.rbegin(), labels.rend()});
}

void drop_first_column(Table& table) {
  for (TableRow& row : table) row.cells.erase(row.cells.begin());
}

void require_square(const Table& table, std::size_t max_size) {
  if (table.empty()) throw read_error(0, "there is no grid in it");
  const std::size_t width = usual_width(table);
  if (width > max_size) {
    throw read_error(table.front().line, "this grid is too wide: the limit is {0} x {0}", max_size);
  }
  for (const auto& [cells, line] : table) {
    if (cells.size() == width) continue;
    throw read_error(line, "this row has {}, but the others have {}",
                     plural(cells.size(), "square"), width);
  }
  if (table.size() != width) {
    throw read_error(table[std::min(table.size() - 1, width)].line,
                     "the grid is {} wide but has {}; it must be square", plural(width, "square"),
                     plural(table.size(), "row"));
  }
}

}  // namespace queens::formats
