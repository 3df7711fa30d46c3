// Exact decimal numbers, for weights and amounts of money.
#pragma once

#include <array>
#include <string>

#include <queens/types.hpp>

#pragma GCC visibility push(default)
namespace queens {

/// `units` / 10^`places`.
struct Decimal {
  __extension__ using Units = __int128;

  /// No number that is read has more digits, so that millions of them can be added up.
  static constexpr int kMaxDigits = 30;

  Units units = 0;
  int places = 0;
};

/// With a point, and all its places.
std::string to_string(Decimal number);

/// What stands between a number's whole part and its fraction: 1,021.70 or 1.021,70.
enum class DecimalMark { point, comma };
inline constexpr std::array kDecimalMarkNames{"point", "comma"};

/// What to do with a row or column that is named like a total or adds up like one.
enum class Totals { keep, drop };
inline constexpr std::array kTotalsNames{"keep", "drop"};

}  // namespace queens
#pragma GCC visibility pop
