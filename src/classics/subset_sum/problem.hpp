// The amounts and the target as whole numbers, all with the same number of decimal places.
#pragma once

#include <span>
#include <vector>

#include <queens/classics/subset_sum.hpp>

#include "base/decimal.hpp"

namespace queens::classics::subset_sum {

struct Problem {
  std::vector<Wide> amounts;
  Wide lowest = 0;  ///< Of the totals that match.
  Wide highest = 0;
  bool distinct = false;
  int places = 0;
};

/// These all throw std::invalid_argument for what is out of range.
Problem problem_of(const Amounts& amounts, const Target& target);

/// The number of decimal places that they share. It takes constant time.
int common_places(const Amounts& amounts, const Target& target);

/// The number's units if it has `places`, which are at least its own.
Wide scaled(Decimal number, int places);

/// These numbers, on their common scale.
Amounts amounts_of(std::span<const Decimal> numbers);

}  // namespace queens::classics::subset_sum
