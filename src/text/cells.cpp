#include "text/cells.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace queens::formats {
namespace {

constexpr std::string_view kOpening = "[{(";

std::string_view unquoted(std::string_view cell) { return trim(cell, " \t\"'"); }

/// The place of the first `separator` that is not in double quotes.
std::size_t find_separator(std::string_view text, char separator) {
  bool quoted = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '"') quoted = !quoted;
    if (text[i] == separator && !quoted) return i;
  }
  return kNowhere;
}

Cells split_at(std::string_view text, char separator) {
  Cells cells;
  for (std::size_t end = 0; end != kNowhere; text.remove_prefix(end + 1)) {
    end = find_separator(text, separator);
    const std::string_view cell = text.substr(0, end);
    if (separator != ' ' || !cell.empty()) cells.push_back(unquoted(cell));
  }
  return cells;
}

Cells split_unruled(std::string_view text) {
  // The rarer separator wins: where there are semicolons, a comma is part of a number.
  for (const char separator : {';', '\t', ','}) {
    const std::string_view searched = separator == '\t' && has(text, ',') ? trim(text) : text;
    if (find_separator(searched, separator) != kNowhere) return split_at(text, separator);
  }
  return split_at(text, ' ');
}

/// What stands outside the outer bars is a label.
Cells split_ruled(std::string_view text) {
  Cells cells = split_at(text, '|');
  const bool outer_bars = cells.back().empty() || cells.front().empty();
  if (outer_bars && cells.size() > 2) cells.pop_back();
  if (outer_bars || cells.size() == 2) cells.erase(cells.begin());
  if (cells.size() == 1 && !cells.front().empty()) return split_unruled(cells.front());
  for (std::string_view& cell : cells) cell = trim(cell, "_");
  return cells;
}

bool is_spaced_numbers(std::string_view text) {
  const auto is_spaced_comma = [](char one, char other) {
    return (one == ',' && !is_digit(other)) || (other == ',' && !is_digit(one));
  };
  return has(trim(text), ' ') && has_only(text, "0123456789,.+- ") && !trim(text).ends_with(',') &&
         std::ranges::adjacent_find(text, is_spaced_comma) == text.end();
}

Cells split_row(std::string_view text, Content content) {
  if (content == Content::numbers && is_spaced_numbers(text)) return split_at(text, ' ');
  return find_separator(text, '|') == kNowhere ? split_unruled(text) : split_ruled(trim(text));
}

/// The cells of a row such as `[ ][Q][ ]`; none if the line is anything else.
Cells split_boxed(std::string_view line) {
  Cells cells;
  for (; line.size() >= 3 && line[0] == '[' && line[2] == ']'; line = trim(line.substr(3))) {
    cells.push_back(trim(line.substr(1, 1)));
  }
  return line.empty() && cells.size() > 1 ? cells : Cells{};
}

}  // namespace

void split_rows(std::string_view line, const std::function<void(Cells&)>& visit, Content content) {
  const std::string_view brackets = content == Content::numbers ? "[{}]" : "[{()}]";
  if (Cells cells = has_any(line, brackets) ? split_boxed(trim(line)) : split_row(line, content);
      !cells.empty()) {
    visit(cells);
    return;
  }
  for (bool opened = false; !line.empty();) {
    const std::size_t bracket = std::min(line.find_first_of(brackets), line.size());
    const bool opens = bracket < line.size() && has(kOpening, line[bracket]);
    const bool innermost = opened && bracket < line.size() && !opens;
    // Outside the innermost brackets, commas separate rows.
    const std::string_view row = trim(line.substr(0, bracket), innermost ? " " : " \t,;");
    if (!row.empty()) {
      Cells cells = split_row(row, content);
      visit(cells);
    }
    opened = opens;
    line.remove_prefix(std::min(bracket + 1, line.size()));
  }
}

bool is_column_header(const Cells& cells) {
  int labels = 0;
  bool letters = true;
  bool from_0 = true;
  bool from_1 = true;
  for (const std::string_view cell : cells) {
    if (cell.empty()) continue;
    letters = letters && cell.size() == 1 && to_lower(cell[0]) == 'a' + labels;
    from_0 = from_0 && to_integer<int>(cell) == labels;
    from_1 = from_1 && to_integer<int>(cell) == labels + 1;
    if (!letters && !from_0 && !from_1) return false;
    ++labels;
  }
  return (letters && labels >= 1) || (from_1 && labels >= 2) || labels >= 3;
}

}  // namespace queens::formats
