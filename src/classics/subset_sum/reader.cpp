// Amounts of money: one a line, a list, or a column of a spreadsheet.
#include <queens/classics/subset_sum.hpp>

#include <algorithm>
#include <array>

#include "classics/common/arguments.hpp"
#include "text/amounts.hpp"
#include "text/decode.hpp"
#include "text/error.hpp"
#include "text/records.hpp"
#include "text/strings.hpp"

namespace queens::classics::subset_sum {
namespace {

using namespace formats;

using Records = std::vector<Record>;

bool is_any_of(std::string_view text, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(
      words, [&](std::string_view word) { return equal_ignoring_case(text, word); });
}

std::string_view first_word(std::string_view text) { return take_token(text, " :(_,;"); }
bool is_total(std::string_view cell) {
  return is_any_of(first_word(cell),
                   {"total", "totals", "sum", "subtotal", "summe", "gesamt", "grand"});
}

/// Words, but not what a spreadsheet shows for a missing number.
bool is_caption(const Record& record) {
  return std::ranges::none_of(record.cells, [](std::string_view cell) {
    return is_amount(cell) || (cell.size() > 1 && cell.starts_with('#') && is_letter(cell[1])) ||
           is_any_of(cell, {"nan", "n/a", "na", "inf", "null", "none"}) ||
           (!cell.empty() && !std::ranges::any_of(cell, [](char c) {
             return is_letter(c) || !is_ascii(c) || c == '#';
           }));
  });
}

/// A comma may part two cells or belong to one number. The latter is tried first, unless a header
/// has commas too, or the file is one line that is more likely a list.
Records records_in(std::string_view text) {
  const char separator = separator_of(text);
  if (separator != ',' && separator != ' ') return read_records(text, separator);
  Records lines = read_records(text, '\n');
  const auto is_lone_amount = [](const Record& record) { return is_amount(record.cells.front()); };
  const auto amounts = std::ranges::count_if(lines, is_lone_amount);
  const auto first = std::ranges::find_if(lines, is_lone_amount);
  const auto has_comma = [](const Record& record) { return has(record.cells.front(), ','); };
  const bool header = first != lines.begin() && has_comma(*(first - 1)) &&
                      std::all_of(first, lines.end(), has_comma);
  if (!header && amounts > 1 && 2 * amounts >= std::ssize(lines)) return lines;
  // `1,5 2,5` has decimal commas, and `1, 5` does not.
  const bool spaced = has_only(text, "0123456789,.+- \n") &&
                      text.find(", ") == std::string_view::npos && has(trim(text, " \n"), ' ');
  if (!spaced && !header && amounts == 1 && lines.size() <= 2 &&
      first->cells.front().find(", ") == std::string::npos) {
    return lines;
  }
  return read_records(text, spaced ? ' ' : separator);
}

class Sheet {
 public:
  explicit Sheet(Records records) : rows_(std::move(records)) {
    std::size_t top = 0;
    const auto width = [&](std::size_t row) {
      return row < rows_.size() ? rows_[row].cells.size() : 0;
    };
    // A title is narrower than the table or comes first; the header is the last line of words.
    for (; top < rows_.size() && is_caption(rows_[top]); ++top) {
      const bool after_header = top > 0 && width(top - 1) == width(top) &&
                                (width(top) > 1 || has_any(rows_[top].cells.front(), "0123456789"));
      if (after_header && has_any(rows_[top].cells.back(), "0123456789")) break;
      header_ = rows_[top].cells;
    }
    rows_.erase(rows_.begin(), rows_.begin() + static_cast<std::ptrdiff_t>(top));
    for (const Record& row : rows_) width_ = std::max(width_, row.cells.size());
    const auto is_note = [&](const Record& row) {
      return is_caption(row) && row.cells.size() == 1 && !has_any(row.cells.front(), "0123456789");
    };
    while (!rows_.empty() && is_note(rows_.back())) rows_.pop_back();
    if (rows_.empty()) throw read_error(0, "there are no amounts in it");
  }

  std::vector<Cell> cells(const std::optional<std::string>& column,
                          std::vector<std::string>& labels, std::vector<Notice>& notices) const {
    const auto only_amounts = [](const Record& row) {
      return std::ranges::all_of(row.cells, is_amount);
    };
    const auto is_short = [&](const Record& row) { return row.cells.size() < width_; };
    const bool bare =
        header_.size() < 2 && (rows_.size() == 1 ? is_amount(rows_[0].cells[0])
                                                 : std::ranges::all_of(rows_, only_amounts) &&
                                                       std::ranges::any_of(rows_, is_short));
    std::vector<Cell> found;
    if (column ? *column == "all" : bare) {
      for (const Record& row : rows_) {
        for (const std::string& cell : row.cells) found.push_back({cell, row.line});
      }
      labels.resize(found.size());
      return found;
    }
    const std::size_t chosen = column ? named(*column) : likeliest(notices);
    for (const Record& row : rows_) {
      if (row.cells.size() > header_.size() && header_.size() > 1 && chosen + 1 >= header_.size()) {
        throw read_error(
            row.line,
            "this row has {} cells, but the header has {}; a number with a comma needs quotes",
            row.cells.size(), header_.size());
      }
      std::string label;
      for (std::size_t i = 0; i < row.cells.size(); ++i) {
        if (i != chosen && !row.cells[i].empty())
          label += (label.empty() ? "" : ", ") + printable(row.cells[i]);
      }
      if (&row == &rows_.back() && (is_total(label) || is_total(row.cells.front()))) {
        notices.push_back({fmt::format("line {} is a total, and is left out", row.line), row.line});
        continue;
      }
      found.push_back({cell(row, chosen), row.line});
      labels.push_back(std::move(label));
    }
    return found;
  }

 private:
  static std::string_view cell(const Record& row, std::size_t column) {
    return column < row.cells.size() ? std::string_view(row.cells[column]) : "";
  }

  [[nodiscard]] std::string heading(std::size_t column) const {
    return column < header_.size() ? quote(header_[column]) : std::to_string(column + 1);
  }

  [[nodiscard]] std::size_t named(const std::string& name) const {
    const auto found = std::ranges::find_if(
        header_, [&](const std::string& each) { return equal_ignoring_case(each, trim(name)); });
    if (found != header_.end()) return found - header_.begin();
    const std::size_t number = to_integer<std::size_t>(name).value_or(0);
    if (number >= 1 && number <= width_) return number - 1;
    std::vector<std::string> headings;
    for (std::size_t column = 0; column < std::min<std::size_t>(width_, 20); ++column)
      headings.push_back(heading(column));
    throw read_error(Setting::column, 0, "{} is none of its columns, which are {}", quote(name),
                     listed(headings));
  }

  [[nodiscard]] std::size_t likeliest(std::vector<Notice>& notices) const {
    std::vector<std::size_t> numeric;
    for (std::size_t column = 0; column < std::min<std::size_t>(width_, 1000); ++column) {
      if (2 * std::ranges::count_if(
                  rows_, [&](const Record& row) { return is_amount(cell(row, column)); }) >=
          std::ssize(rows_))
        numeric.push_back(column);
    }
    if (numeric.empty()) throw read_error(rows_.front().line, "no column holds amounts");
    if (numeric.size() == 1) return numeric.front();
    std::vector<std::size_t> likely = numeric;
    std::erase_if(likely, [&](std::size_t column) {
      return column >= header_.size() ||
             !is_any_of(first_word(header_[column]), {"amount", "total", "sum", "value", "price",
                                                      "betrag", "montant", "importe"});
    });
    if (likely.size() != 1) {
      throw read_error(Setting::column, 0, "columns {} and {} both hold numbers",
                       heading(numeric[0]), heading(numeric[1]));
    }
    notices.push_back({fmt::format("the amounts are taken from column {}", heading(likely.front())),
                       0,
                       {Setting::column}});
    return likely.front();
  }

  Records rows_;
  std::vector<std::string> header_;
  std::size_t width_ = 0;
};

}  // namespace

Amounts read(std::string_view text, const ReadOptions& options) {
  const std::string plain = decode(std::string(text), spell_rules);
  std::string_view body = plain;
  if (const std::string_view bare = trim(body, " \n");
      bare.size() > 1 && has("[{", bare.front()) && has("]}", bare.back())) {
    body = bare.substr(1, bare.size() - 2);
  }
  const Sheet sheet(records_in(body));
  Amounts amounts;
  std::vector<Notice> notices;
  const std::vector<Cell> cells = sheet.cells(options.column, amounts.labels, notices);
  if (cells.empty()) throw read_error(0, "there are no amounts in it");
  if (cells.size() > Amounts::kMaxItems)
    throw read_error(cells[Amounts::kMaxItems].line, "there are more than {} amounts",
                     Amounts::kMaxItems);
  const MarkEvidence evidence = find_decimal_mark(cells);
  if (!options.mark && evidence.in_doubt) refuse_doubtful_amount(*evidence.in_doubt);
  amounts.mark = options.mark ? options.mark : evidence.mark;
  formats::Amounts numbers = read_amounts(cells, amounts.mark.value_or(DecimalMark::point));
  amounts.units = std::move(numbers.units);
  amounts.places = numbers.places;
  for (const Cell& cell : cells) amounts.lines.push_back(cell.line);
  if (options.notify) std::ranges::for_each(notices, std::cref(options.notify));
  return amounts;
}

Decimal parse_amount(std::string_view what, std::string_view text,
                     std::optional<DecimalMark> mark) {
  const MarkEvidence own = find_decimal_mark(std::array{Cell{text}});
  if (own.in_doubt && !mark) {
    throw InputError({fmt::format("{} {} could have decimals or thousands", what, quote(text)),
                      0,
                      {Setting::decimal_mark}});
  }
  const std::optional<Decimal> amount =
      formats::parse_amount(text, own.mark.value_or(mark.value_or(DecimalMark::point)));
  require(amount.has_value(), "{} must be an amount of at most {} digits, not {}", what, kMaxDigits,
          quote(text));
  return amount.value();
}

}  // namespace queens::classics::subset_sum
