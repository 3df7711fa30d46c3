#include "base/decimal.hpp"

#include <fmt/format.h>

#include <queens/types.hpp>

namespace queens {

std::string to_string(Count count) { return fmt::format("{}", count); }

std::string to_string(Decimal number) {
  std::string digits = fmt::format("{:0{}}", magnitude_of(number.units), number.places + 1);
  if (number.places > 0) digits.insert(digits.size() - number.places, 1, '.');
  return number.units < 0 ? '-' + digits : digits;
}

Decimal shortest(Decimal number) {
  for (; number.places > 0 && number.units % 10 == 0; --number.places) number.units /= 10;
  return number;
}

}  // namespace queens
