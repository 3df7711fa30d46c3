// Exact decimal numbers, for weights and amounts of money.
#pragma once

#include <string>

namespace queens {

__extension__ using Wide = __int128;

/// Every Decimal that is read has fewer digits, so that millions of them can be added up.
inline constexpr int kMaxDigits = 30;

/// `units` / 10^`places`.
struct Decimal {
  Wide units = 0;
  int places = 0;
};

constexpr Wide power_of_ten(int exponent) {
  Wide power = 1;
  for (int i = 0; i < exponent; ++i) power *= 10;
  return power;
}

constexpr Wide magnitude_of(Wide number) { return number < 0 ? -number : number; }

constexpr Wide common_divisor(Wide one, Wide other) {
  return other == 0 ? magnitude_of(one) : common_divisor(other, one % other);
}

/// With a point, and all its places.
std::string to_string(Decimal number);

/// The same number, without zeros at the end of its fraction.
Decimal shortest(Decimal number);

}  // namespace queens
