// Numbers as people and programs write them: 12, 3.0e+00, 1,021.70, 1.021,70 €, ($182.77).
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/decimal.hpp"

namespace queens::formats {

/// A number that has been taken apart. Its value may still depend on the decimal mark.
struct Written {
  bool negative = false;
  std::string figures{};    ///< The digits, with their marks and any exponent.
  std::string unit{};       ///< The sign or short word beside them, which may be a currency.
  bool unit_first = false;  ///< Whether that stands in front.
};

/// The digits of a whole part, whose groups must be thousands, or lakhs as in 12,34,567.
std::optional<std::string> ungrouped(std::string_view whole, std::string_view separators);

/// Nothing unless the text is a number with one decimal mark or the other.
std::optional<Written> parse_number(std::string_view text);

/// Exact, or nothing if it is no number with this mark or has more than kMaxDigits.
std::optional<Decimal> value_of(const Written& number, DecimalMark mark);

/// A whole number with nothing beside it, also as numeric programs print it: `3`, `3.` or
/// `3.0e+00`.
std::optional<int> to_whole_number(std::string_view text);

/// What a spreadsheet or a program shows in place of a number, such as `#N/A` or `NaN`.
bool is_missing_value(std::string_view text);

/// `2026-03-10`, `10.03.2026`, `3/10/26` or `12:30:05`.
bool is_date(std::string_view text);

/// Any sign or short word is a currency if it stands beside each number of a column, but
/// not one that scales its number, as `k` does, nor a month.
bool may_be_currency(std::string_view unit);

/// Whether it is surely one, even beside a single number: a currency's sign, or a well-known name.
bool is_currency(std::string_view unit);

/// `€` and `EUR` are the same.
bool same_currency(std::string_view one, std::string_view other);

/// A number with nothing beside it, or with what is surely a currency.
bool is_amount(std::string_view text);

struct Cell {
  std::string_view text;
  std::size_t line = 0;
};

/// The first number that fits only one mark settles it. Nothing if no number has a mark. Throws
/// ReadError if one such as 3.000 is left in doubt.
std::optional<DecimalMark> decimal_mark_of(std::span<const Cell> cells);

/// Whole multiples of 10^-places.
struct Scaled {
  std::vector<Wide> units{};
  int places = 0;
};

/// Throws ReadError for a cell that is no number or has too many digits on the common scale, and
/// unless all are in one currency.
Scaled read_numbers(std::span<const Cell> cells, DecimalMark mark);

}  // namespace queens::formats
