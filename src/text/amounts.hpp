// Numbers as people and spreadsheets write them: 1,021.70, 1.021,70 €, ($182.77), 1.5e3.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "base/decimal.hpp"

namespace queens::formats {

struct Cell {
  std::string_view text;
  std::size_t line = 0;
};

/// Exact, or nothing if the text is no number with this mark or has more than kMaxDigits.
std::optional<Decimal> parse_amount(std::string_view text, DecimalMark mark);

/// Whether it is a number with either mark.
bool is_amount(std::string_view text);

/// What a file's numbers show about its decimal mark.
struct MarkEvidence {
  std::optional<DecimalMark> mark;  ///< The first number that fits only one mark settles it.
  std::optional<Cell> in_doubt;     ///< Otherwise the first, such as 3.000, that depends on it.
};

MarkEvidence find_decimal_mark(std::span<const Cell> cells);

[[noreturn]] void refuse_doubtful_amount(const Cell& cell);

/// Whole multiples of 10^-places.
struct Amounts {
  std::vector<Wide> units{};
  int places = 0;
};

/// Throws ReadError for a cell that is no number, or has too many digits on the common scale.
Amounts read_amounts(std::span<const Cell> cells, DecimalMark mark, int fewest_places = 0);

}  // namespace queens::formats
