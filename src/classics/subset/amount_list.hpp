// Amounts of money: one a line, a list, or a column of a spreadsheet.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "text/amounts.hpp"

namespace queens::formats {

inline constexpr std::size_t kMaxAmounts = 100'000;

struct AmountList {
  Amounts amounts{};
  std::optional<DecimalMark> mark{};  ///< If it was given, or the file shows it.
  std::vector<std::string> labels{};  ///< The rest of each one's row, safe to show.
  std::vector<std::size_t> lines{};
  std::vector<std::string> notices{};  ///< What was chosen or left out.
};

/// `column` is a heading, a number from 1, or "all". Throws ReadError.
AmountList read_amount_list(std::string bytes, const std::optional<std::string>& column,
                            std::optional<DecimalMark> mark);

}  // namespace queens::formats
