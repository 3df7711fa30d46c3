// Finds the table in a text: how its cells are separated, where its header is, and where it ends.
#include "classics/subset_sum/read/sheet.hpp"

#include <algorithm>
#include <map>

#include <queens/classics/subset_sum.hpp>

#include "text/currency.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace queens::classics::subset_sum {
namespace {

using namespace formats;

bool has_digit(std::string_view text) { return has_any(text, "0123456789"); }

/// The lines that are each one number, with a currency or with the word that most of them have.
std::vector<TextLine> lone_amounts(const Sample& sample) {
  std::map<std::string, std::vector<TextLine>> by_word;
  for (const TextLine& line : sample.lines) {
    const std::optional<Written> number = parse_number(trim(line.text, " \t\""));
    if (number) by_word[is_currency(number->unit) ? "" : number->unit].push_back(line);
  }
  if (by_word.empty()) return {};
  return std::ranges::max_element(by_word, {},
                                  [](const auto& entry) { return entry.second.size(); })
      ->second;
}

/// A comma or a space may part two cells or belong to one number. The latter comes first, unless a
/// header has commas too, or the text is one line that is more likely a list.
Separator separator_in(std::string_view text) {
  Sample sample(text);
  const Separator separator = separator_of(sample.lines);
  if (separator != "," && separator != kSpaces) return separator;
  std::erase_if(sample.lines, [](const TextLine& line) { return is_comment(line.text); });
  const std::vector<TextLine> lone = lone_amounts(sample);
  const auto has_comma = [](const TextLine& line) { return has(line.text, ','); };
  const auto first = std::ranges::find_if(sample.lines, [&](const TextLine& line) {
    return lone.empty() ? has_digit(line.text) : line.number == lone[0].number;
  });
  const bool header = first != sample.lines.begin() && has_comma(first[-1]) &&
                      !has(first[-1].text, ", ") &&
                      std::all_of(first, sample.lines.end(), has_comma);
  std::erase_if(sample.lines, [](const TextLine& line) { return !has_digit(line.text); });
  if (!header && lone.size() > 1 && 2 * lone.size() >= sample.lines.size()) return kWholeLines;
  // `1,5 2,5` has decimal commas, and `1, 5` does not.
  const auto is_spaced = [](const TextLine& line) {
    return has_only(line.text, "0123456789,.+- ") && !has(line.text, ", ");
  };
  const auto has_space = [](const TextLine& line) { return has(trim(line.text), ' '); };
  if (!header && std::ranges::all_of(sample.lines, is_spaced) &&
      std::ranges::any_of(sample.lines, has_space)) {
    return kSpaces;
  }
  if (!header && lone.size() == 1 && sample.lines.size() == 1) return kWholeLines;
  // In `Rent 1,200.50` the comma is the number's.
  const auto is_label_and_amount = [](const TextLine& line) {
    const std::size_t space = trim(line.text).rfind(' ');
    return space < trim(line.text).find(',') && is_amount(trim(line.text).substr(space + 1)) &&
           has(line.text, '.');
  };
  return !header && std::ranges::all_of(sample.lines, is_label_and_amount) ? kSpaces : separator;
}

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
  const auto last_numbers = std::find_if(rows.rbegin(), rows.rend(), has_number).base();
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

Sheet read_sheet(std::string_view text, std::optional<InputFormat> format,
                 const std::optional<std::string>& wanted, LeftOut& left_out) {
  Sheet sheet{.header = {}, .rows = {}, .separator = separator_in(text)};
  if (format == InputFormat::lines) sheet.separator = kWholeLines;
  if (format == InputFormat::csv) sheet.separator = ",";
  Table& rows = sheet.rows = read_rows(text, sheet.separator);
  drop_comments(rows, left_out);
  if (sheet.separator == kSpaces) {
    const auto first = std::ranges::find_if(rows, has_number);
    const auto differs = [&](const Row& row) {
      return has_number(row) && row.cells.size() != first->cells.size();
    };
    if (std::any_of(first, rows.end(), differs)) join_words(rows);
  }
  if (const std::optional<std::size_t> header = find_header(rows, wanted)) {
    for (const Row& row : std::span(rows).first(*header)) {
      const bool as_wide = row.filled() > 1 && row.filled() == rows[*header].filled();
      if (has_number(row) || as_wide) left_out.add(row.line, "is above the header");
    }
    sheet.header = rows[*header].cells;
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
