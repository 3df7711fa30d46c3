#include "queens/formats/read/recognise.hpp"

#include <algorithm>
#include <vector>

#include <queens/notation.hpp>

#include "text/cells.hpp"
#include "text/chess_square.hpp"
#include "text/strings.hpp"

namespace queens::formats {
namespace {

/// Enough of a line to tell its form. A whole one may take gigabytes.
constexpr std::size_t kGlance = std::size_t{1} << 16;

/// The next line that holds more than punctuation.
std::optional<TextLine> next_content(Lines& lines) {
  std::optional<TextLine> line = lines.next_data();
  while (line && has_only(line->text, kListPunctuation)) line = lines.next_data();
  if (line) line->text = line->text.substr(0, kGlance);
  return line;
}

bool is_json(std::string_view text) {
  text = text.substr(0, kGlance);
  const std::size_t brace = text.find('{');
  if (brace == std::string_view::npos) return false;
  const std::string_view inside = trim(text.substr(brace + 1), " \t\n");
  const std::size_t closing_quote = inside.find('"', 1);
  return inside.starts_with('"') && closing_quote != std::string_view::npos &&
         trim(inside.substr(closing_quote + 1)).starts_with(':');
}

/// `1,2 2,4`
bool is_bare_squares(std::string_view text) {
  const auto is_square = [](std::string_view token) {
    return std::ranges::count(token, ',') == 1 && is_digit(token.front()) && is_digit(token.back());
  };
  const std::string_view first = take_token(text, " \t;");
  const std::string_view second = take_token(text, " \t;");
  return !second.empty() && is_square(first) && is_square(second);
}

/// The first few rows or lists, without empty cells.
std::vector<Cells> first_groups(Lines lines) {
  constexpr std::size_t kEnough = 4;
  std::vector<Cells> groups;
  for (std::optional<TextLine> line; groups.size() < kEnough && (line = next_content(lines));) {
    split_rows(line->text, [&](Cells& cells) {
      std::erase(cells, "");
      if (!cells.empty() && groups.size() < kEnough) groups.push_back(cells);
    });
  }
  return groups;
}

bool is_bit(std::string_view cell) {
  return has_only(cell, "#Qq") || to_whole_number(cell).value_or(2) / 2 == 0;
}

/// Whether numbers alone are a matrix, perhaps with labels, or else lists.
bool is_matrix(const std::vector<Cells>& groups) {
  const auto is_run = [](const Cells& cells) {
    return cells.front().size() > 1 && has_only(cells.front(), "01#Qq");
  };
  const auto is_row = [](const Cells& cells) {
    const int labels = cells.size() > 3 ? 1 : 0;
    return std::all_of(cells.begin() + labels, cells.end(), is_bit);
  };
  if (groups.size() < 2) return false;
  if (is_run(groups[0]) && is_run(groups[1])) return true;
  const std::size_t width = groups.front().size();
  if (width == 2) return groups.size() == 2 && std::ranges::all_of(groups, is_row);
  return width > 2 && std::ranges::count_if(groups, is_row) >= 2;
}

}  // namespace

std::optional<int> take_size_line(Lines& lines) {
  Lines after = lines;
  const std::optional<TextLine> first = next_content(after);
  if (!first) return std::nullopt;
  std::string_view text = trim(first->text, " \t,;\"");
  const bool named =
      text.size() > 2 && to_lower(text[0]) == 'n' && has("=:", trim(text.substr(1))[0]);
  if (named) text = trim(text.substr(1), " \t=:");
  const std::optional<int> size = to_integer<int>(text);
  if (!size) return std::nullopt;
  if (!named) {
    // Otherwise it is the first number of a list that runs down the page, or a row such as `1000`.
    Lines ahead = after;
    const std::optional<TextLine> second = next_content(ahead);
    if (*size < 2 || text[0] == '0' || !second) return std::nullopt;
    const std::string_view next = trim(second->text, " \t,;\"");
    const bool row_of_bits = has_only(next, "01") && std::ssize(next) == *size;
    if (to_whole_number(next) && !row_of_bits) return std::nullopt;
    if (is_digits(next) && next.size() == text.size()) return std::nullopt;
  }
  lines = after;
  return size;
}

InputFormat recognise(Lines lines) {
  if (is_json(lines.rest())) return InputFormat::json;
  Lines after = lines;
  const std::optional<TextLine> first = next_content(after);
  if (!first) return InputFormat::board;
  std::string_view rest = first->text;
  const std::string_view token = take_token(rest, kListPunctuation);
  if (has(token, '/') || trim(rest).starts_with("w -")) return InputFormat::fen;
  if (parse_chess(token)) return InputFormat::chess;

  const std::vector<Cells> groups = first_groups(lines);
  const auto is_number = [](std::string_view cell) {
    return (cell.size() > 1 && cell[0] == '-' && is_digit(cell[1])) ||
           (is_digit(cell[0]) && !has_any(cell, "Qq_#"));
  };
  // Most, not all, so that a list with a slip in it is still refused as a list.
  const auto is_mostly_numbers = [&](const Cells& cells) {
    return 2 * std::ranges::count_if(cells, is_number) > std::ssize(cells);
  };
  if (groups.empty() || is_matrix(groups) || !is_mostly_numbers(groups.front())) {
    return InputFormat::board;
  }
  const bool header = is_column_header(groups.front()) && groups.size() > 1;
  if (header && !is_mostly_numbers(groups[1])) return InputFormat::board;

  const bool bracketed = has_any(lines.rest().substr(0, kGlance), "[{(") &&
                         (has_any(first->text, "[{(") || lines.next_data()->number < first->number);
  // A 2 x 2 board has no solution, so nobody lists them: two numbers are a square.
  const bool pairs = groups.front().size() == 2 && (groups.size() > 1 || has(first->text, '('));
  if (pairs || is_bare_squares(first->text)) return InputFormat::coords;
  return bracketed ? InputFormat::rows : InputFormat::columns;
}

}  // namespace queens::formats
