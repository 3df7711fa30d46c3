// Currencies. Any sign or short word is one if it stands beside each number of a column.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "text/numbers.hpp"

namespace queens::formats {

/// A sign or a short word, but not one that scales its number, as `k` does, nor a month.
bool may_be_currency(std::string_view unit);

/// Whether it is surely one, even beside a single number: a currency's sign, or a well-known name.
bool is_currency(std::string_view unit);

/// `€` and `EUR` are the same.
bool same_currency(std::string_view one, std::string_view other);

/// A number with nothing beside it, or with what is surely a currency.
bool is_amount(std::string_view text);

/// Checks that the numbers of a column can be added up.
class OneCurrency {
 public:
  /// Throws ReadError at a second currency, or if an unknown word is beside only some numbers:
  /// `2OO` is a slip, and not 2 of the currency OO. Every cell must outlive this.
  void add(const Cell& cell, const std::string& unit, bool is_zero);

 private:
  std::optional<Cell> with_unit_;
  std::string unit_;
  bool has_bare_number_ = false;
};

}  // namespace queens::formats
