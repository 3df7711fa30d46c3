// Finds the table in a text: how its cells are separated, where its header is, and where it ends.
#include "classics/subset_sum/read/sheet.hpp"

#include <algorithm>
#include <map>

#include <queens/classics/subset_sum.hpp>
#include <ranges>
#include <utility>

#include "text/currency.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace queens::classics::subset_sum {
namespace {

using namespace formats;

Table read_rows(std::string_view text, Separator separator) {
  // Beside the amounts there may be rows without one, and a row has its labels.
  constexpr std::size_t kMostRows = 2 * Amounts::kMaxItems;
  constexpr std::size_t kMostCells = 50 * Amounts::kMaxItems;
  Table rows;
  std::size_t cells = 0;
  for (TableReader reader(text, separator, Amounts::kMaxItems + 1); auto row = reader.next();) {
    cells += row->cells.size();
    if (rows.size() == kMostRows || cells > kMostCells || row->filled() > Amounts::kMaxItems)
      throw read_error(row->line, "there are more than {} amounts", Amounts::kMaxItems);
    rows.push_back(std::move(*row));
  }
  return rows;
}

/// A number, what a spreadsheet shows for a missing one, or a number with a slip in it.
bool is_meant_as_number(std::string_view cell) {
  if (is_amount(cell) || is_missing_value(cell)) return true;
  const std::optional<Written> number = parse_number(cell);
  if (number && !number->unit_first) return true;
  return has_digit(cell) && !is_date(cell) && has_only(cell, "0123456789.,+- OoIl");
}

bool has_number(const Row& row) { return std::ranges::any_of(row.cells, is_meant_as_number); }

/// `# 1001` is a label, unless the other rows have such numbers without the sign.
void drop_comments(Table& rows, LeftOut& left_out) {
  const auto is_data = [](const Row& row) { return !is_comment(row.text) && has_number(row); };
  const bool has_other_data = std::ranges::any_of(rows, is_data);
  const bool has_bare_numbers =
      std::ranges::any_of(rows, [](const Row& row) { return is_digits(row.cell(0)); });
  std::erase_if(rows, [&](const Row& row) {
    if (!is_comment(row.text)) return false;
    const std::string_view first = row.cell(0);
    if (first.starts_with('#') && row.filled() > 1) {
      const bool numbered = is_digits(trim(first, "# ")) && !has_bare_numbers;
      const bool tagged = first.size() > 1 && has_letter(first.substr(1, 4)) && first[1] != ' ';
      if (numbered || tagged || (!has_other_data && has_number(row))) return false;
    }
    const bool holds_amount = is_amount(trim(row.text, "#/% ")) ||
                              std::any_of(row.cells.begin() + 1, row.cells.end(), is_amount);
    if (holds_amount) left_out.add(row.line, "is a comment");
    return true;
  });
}

/// Where spaces part the cells, `Grand Hotel 200` has one label.
void join_words(Table& rows) {
  for (Row& row : rows) {
    Cells joined;
    for (bool after_word = false; std::string& cell : row.cells) {
      const bool word = !is_meant_as_number(cell);
      if (word && after_word) {
        joined.back() += ' ' + cell;
      } else {
        joined.push_back(std::move(cell));
      }
      after_word = word;
    }
    row.cells = std::move(joined);
  }
}

/// In `Rent 1 200` above `Food 45`, the space may be the number's own.
void require_aligned_numbers(const Table& rows) {
  std::optional<std::ptrdiff_t> usual;
  for (const Row& row : rows) {
    const auto numbers = std::ranges::count_if(row.cells, is_amount);
    if (numbers == 0 || is_amount(row.cell(0))) continue;
    if (&row == rows.data() && Census(row.text).words > 2) continue;  // A title.
    if (usual.value_or(numbers) != numbers) {
      throw read_error(
          row.line,
          "the rows have different counts of numbers; put semicolons between their cells");
    }
    usual = numbers;
  }
}

/// The header is a row of words with numbers below it. A bank puts a summary above it, so a later
/// such row is taken if it has a better claim.
std::optional<std::size_t> find_header(const Table& rows,
                                       const std::optional<std::string>& wanted) {
  const auto is_wanted = [&](const std::string& cell) {
    const bool by_number = !wanted || (is_digits(*wanted) && wanted->size() < 3);
    return by_number ? is_heading_of_amounts(cell) : caseless(cell) == caseless(trim(*wanted));
  };
  const auto names_amounts = [&](const Row& row) {
    return std::ranges::any_of(row.cells, is_wanted);
  };
  const auto last_numbers = std::ranges::find_if(rows | std::views::reverse, has_number).base();
  std::optional<std::size_t> header;
  std::size_t widest = 0;
  bool after_numbers = false;
  for (std::size_t i = 0; std::cmp_less(i + 1, last_numbers - rows.begin()); ++i) {
    const Row& row = rows[i];
    const bool named = names_amounts(row) && (row.filled() > 1 || widest <= 1);
    const bool is_words = !has_number(row) && std::ranges::none_of(row.cells, is_date);
    if (is_words || (named && wanted && !header)) {
      const bool settled = header && names_amounts(rows[*header]);
      const bool better = row.filled() > widest || (named && !settled && row.filled() >= widest);
      const bool as_good = row.filled() == widest && !settled &&
                           (!after_numbers || (row.after_gap && widest > 1 && 2 * i < rows.size()));
      if (better || as_good) header = i;
      if (header == i) after_numbers = false;
    } else {
      after_numbers = true;
    }
    widest = std::max(widest, row.filled());
  }
  return header;
}

}  // namespace

std::size_t Sheet::width() const {
  std::size_t widest = 0;
  for (const Row& row : rows) widest = std::max(widest, row.cells.size());
  return widest;
}

std::string Sheet::heading(std::size_t column) const {
  const bool named = column < header.size() && !header[column].empty();
  return named ? quote(header[column]) : std::to_string(column + 1);
}

Sheet read_sheet(std::string_view text, const ReadOptions& options, LeftOut& left_out) {
  const auto wanted = options.column == "all" ? std::nullopt : options.column;
  Sheet sheet{.header = {}, .rows = {}, .separator = separator_in(text, options)};
  Table& rows = sheet.rows = read_rows(text, sheet.separator);
  drop_comments(rows, left_out);
  if (sheet.separator == kSpaces) {
    const auto first = std::ranges::find_if(rows, has_number);
    const auto differs = [&](const Row& row) {
      return has_number(row) && row.cells.size() != first->cells.size();
    };
    if (std::any_of(first, rows.end(), differs)) join_words(rows);
    require_aligned_numbers(rows);
  }
  if (const std::optional<std::size_t> header = find_header(rows, wanted)) {
    for (const Row& row : std::span(rows).first(*header)) {
      const bool as_wide = row.filled() > 1 && row.filled() == rows[*header].filled();
      if (has_number(row) || as_wide) left_out.add(row.line, "is above the header");
    }
    sheet.header = rows[*header].cells;
    if (rows[*header].filled() == 1 && Census(rows[*header].text).values > 0)
      left_out.add(rows[*header].line, "is read as a title");
    // A title that spaces have cut into words is no header.
    if (sheet.separator == kSpaces && sheet.header.size() != rows.back().cells.size())
      sheet.header.clear();
    rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(*header) + 1);
  }
  const auto is_note = [](const Row& row) {
    return row.filled() == 1 && !has_digit(row.text) && !has_number(row);
  };
  while (!rows.empty() && is_note(rows.back())) rows.pop_back();
  if (rows.empty()) throw read_error(0, "there are no amounts in it");
  for (Row& row : rows) drop_empty_end(row.cells);
  return sheet;
}

}  // namespace queens::classics::subset_sum
