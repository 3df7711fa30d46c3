// Which column holds the amounts. Invoice numbers, dates and balances are numbers too, so each
// column that has numbers gets points for what its cells and its heading show.
#include <algorithm>
#include <map>
#include <utility>

#include "classics/subset_sum/read/sheet.hpp"
#include "text/currency.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace queens::classics::subset_sum {
namespace {

using namespace formats;

/// A column's first numbers are enough to judge it by.
constexpr std::size_t kRowsJudged = 1000;
constexpr std::size_t kColumnsJudged = 1000;

constexpr int kConclusive = 6;
constexpr int kStrong = 4;
constexpr int kWeak = 2;

struct Column {
  std::size_t index = 0;
  std::vector<std::optional<Written>> cells{};
  std::vector<Written> numbers{};
  int points = 0;

  [[nodiscard]] std::size_t count(const auto& holds) const {
    return std::ranges::count_if(numbers, holds);
  }
  [[nodiscard]] bool mostly(const auto& holds) const { return 2 * count(holds) > numbers.size(); }
};

bool mentions(std::string_view heading, std::string_view words) {
  const std::string text = caseless(heading);
  std::string_view rest = text;
  for (std::string_view word; !(word = take_token(rest, " :(_,;.")).empty();) {
    if (is_among(word, words)) return true;
  }
  return false;
}

bool is_heading_of_other_numbers(std::string_view heading) {
  return mentions(heading, "# id no nr number ref date year qty quantity balance saldo solde");
}

/// Only its digits, as a whole number of its last place.
std::optional<long long> digits_value(const Written& number) {
  std::string digits = number.figures;
  std::erase_if(digits, [](char c) { return !is_digit(c); });
  const auto value = digits.size() < 18 ? to_integer<long long>(digits) : std::nullopt;
  return value && number.negative ? -*value : value;
}

int points_as_identifiers(const Column& column) {
  const std::vector<Written>& numbers = column.numbers;
  const auto is_plain = [](const Written& number) {
    return is_digits(number.figures) && !number.negative && !is_currency(number.unit);
  };
  if (numbers.size() < 2 || column.count(is_plain) < numbers.size()) return 0;
  const auto is_padded = [](const Written& n) {
    return n.figures.size() > 1 && n.figures[0] == '0';
  };
  std::vector<long long> values;
  values.reserve(numbers.size());
  for (const Written& number : numbers) values.push_back(digits_value(number).value_or(0));
  const auto skips = [](long long one, long long next) { return next != one + 1; };
  const bool may_be_chance = values.size() == 2 && values[0] > 1 && values[0] < 100;
  if (column.count(is_padded) > 0 ||
      (!may_be_chance && std::ranges::adjacent_find(values, skips) == values.end()))
    return -kStrong;
  // Numbers that are handed out in turn, and dates such as 20260310, lie close together.
  const auto [lowest, highest] = std::ranges::minmax(values);
  return lowest >= 1000 && highest - lowest < lowest / 10 ? -kWeak : 0;
}

/// Whether it mostly changes by the other column's amount, with the newest row last or first.
bool is_balance_of(const Column& column, const Column& other) {
  std::size_t steps = 0;
  std::size_t matching = 0;
  const auto at = [](const Column& of, std::size_t row) {
    return of.cells[row] ? digits_value(*of.cells[row]) : std::nullopt;
  };
  for (std::size_t row = 1; row < column.cells.size(); ++row) {
    if (!at(column, row - 1) || !at(column, row) || !at(other, row)) continue;
    const long long change = std::abs(*at(column, row) - *at(column, row - 1));
    ++steps;
    if (change == std::abs(*at(other, row)) || change == std::abs(at(other, row - 1).value_or(0)))
      ++matching;
  }
  return steps >= 2 && matching == steps;
}

int points_of(const Column& column, std::string_view heading) {
  int points = points_as_identifiers(column);
  if (is_heading_of_amounts(heading)) points += kConclusive;
  if (is_heading_of_other_numbers(heading)) points -= kStrong;
  if (column.mostly([](const Written& n) { return is_currency(n.unit); })) {
    points += kStrong;
  } else if (column.mostly([](const Written& n) { return n.unit_first; })) {
    points -= 1;  // More often `INV 1001` than a currency.
  }
  if (column.count([](const Written& n) { return !is_digits(n.figures) || n.negative; }) > 0)
    points += kWeak;
  if (2 * column.numbers.size() < column.cells.size()) points -= kWeak + 1;
  return points;
}

/// Those in which most filled cells are numbers, and no unknown word is beside only some.
std::vector<Column> columns_of_numbers(const Sheet& sheet) {
  std::vector<Column> columns;
  const auto rows = std::span(sheet.rows).first(std::min(sheet.rows.size(), kRowsJudged));
  const std::size_t width = std::min(sheet.width(), kColumnsJudged);
  for (std::size_t index = 0; index < width; ++index) {
    Column column{index};
    std::size_t filled = 0;
    std::map<std::string, std::size_t> with_word{{"", 0}};
    for (const Row& row : rows) {
      filled += row.cell(index).empty() ? 0 : 1;
      const auto& number = column.cells.emplace_back(parse_number(row.cell(index)));
      if (!number) continue;
      column.numbers.push_back(*number);
      ++with_word[is_currency(number->unit) ? "" : number->unit];
    }
    const std::size_t alike = std::ranges::max_element(with_word, {}, [](const auto& entry) {
                                return entry.second;
                              })->second;
    if (alike > 0 && 2 * alike >= filled) columns.push_back(std::move(column));
  }
  return columns;
}

/// Debits and credits: no row has both.
bool take_turns(const Column& one, const Column& other) {
  for (std::size_t row = 0; row < one.cells.size(); ++row) {
    if (one.cells[row] && other.cells[row]) return false;
  }
  return true;
}

}  // namespace

bool is_heading_of_amounts(std::string_view heading) {
  return mentions(heading,
                  "amount total sum value price betrag montant importe importo bedrag valor kwota "
                  "összeg сумма 金额 金額") &&
         !is_heading_of_other_numbers(heading);
}

std::size_t column_named(const Sheet& sheet, const std::string& name) {
  const auto found = std::ranges::find(sheet.header, caseless(trim(name)), caseless);
  if (found != sheet.header.end()) return found - sheet.header.begin();
  const std::size_t width = std::max(sheet.width(), sheet.header.size());
  const std::size_t number = to_integer<std::size_t>(name).value_or(0);
  if (number >= 1 && number <= width) return number - 1;
  constexpr std::size_t kMostNamed = 20;
  std::vector<std::string> headings(std::min(width, kMostNamed));
  for (std::size_t column = 0; column < headings.size(); ++column)
    headings[column] = sheet.heading(column);
  throw read_error(Setting::column, 0, "{} is none of its columns, which are {}", quote(name),
                   listed(headings));
}

std::size_t likeliest_column(const Sheet& sheet, const Notify& notify) {
  std::vector<Column> columns = columns_of_numbers(sheet);
  if (columns.empty()) throw read_error(sheet.rows.front().line, "no column holds amounts");
  if (columns.size() == 1) return columns.front().index;
  const auto heading_of = [&](const Column& column) {
    return column.index < sheet.header.size() ? std::string_view(sheet.header[column.index]) : "";
  };
  constexpr std::size_t kMostCompared = 20;
  for (Column& column : columns) {
    column.points = points_of(column, heading_of(column));
    const auto is_its_balance = [&](const Column& other) {
      return &other != &column && !is_heading_of_amounts(heading_of(column)) &&
             points_as_identifiers(column) == 0 && is_balance_of(column, other);
    };
    if (columns.size() <= kMostCompared && std::ranges::any_of(columns, is_its_balance))
      column.points -= kConclusive;
  }
  std::ranges::sort(columns, {},
                    [](const Column& column) { return std::pair(-column.points, column.index); });
  const Column& best = columns.front();
  for (const Column& other : std::span(columns).subspan(1)) {
    const bool named = is_heading_of_amounts(heading_of(other));
    const bool same_claim = named == is_heading_of_amounts(heading_of(best));
    if (other.points < best.points && !(same_claim && (named || take_turns(best, other)))) continue;
    const auto [left, right] = std::minmax(best.index, other.index);
    throw read_error(Setting::column, 0, "columns {} and {} both hold numbers", sheet.heading(left),
                     sheet.heading(right));
  }
  notify({"the amounts are taken from column " + sheet.heading(best.index), 0, {Setting::column}});
  return best.index;
}

}  // namespace queens::classics::subset_sum
