// Arithmetic on exact decimal numbers.
#pragma once

#include <queens/decimal.hpp>

namespace queens {

using Wide = Decimal::Units;

inline constexpr int kMaxDigits = Decimal::kMaxDigits;

constexpr Wide power_of_ten(int exponent) {
  Wide power = 1;
  for (int i = 0; i < exponent; ++i) power *= 10;
  return power;
}

constexpr Wide magnitude_of(Wide number) { return number < 0 ? -number : number; }

constexpr Wide common_divisor(Wide one, Wide other) {
  return other == 0 ? magnitude_of(one) : common_divisor(other, one % other);
}

/// The same number, without zeros at the end of its fraction.
Decimal shortest(Decimal number);

}  // namespace queens
