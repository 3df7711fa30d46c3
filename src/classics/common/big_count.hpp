// Counts with any number of digits. They can have millions, and Boost's own long operations can't
// be stopped and print in quadratic time. These take less, and throw Budget::Exhausted.
#pragma once

#include <boost/multiprecision/cpp_int.hpp>

#include <string>
#include <vector>

#include "base/budget.hpp"

namespace queens::classics {

using BigCount = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                               boost::multiprecision::et_off>;

/// `number` is not negative, here or below.
std::string to_decimal(const BigCount& number, Budget& budget);

/// Multiplies many factors. It joins those of like size, since taking each into one growing total
/// would be quadratic.
class Product {
 public:
  explicit Product(Budget& budget) : budget_(budget) {}

  void multiply_by(BigCount factor);
  [[nodiscard]] BigCount total() const;

 private:
  Budget& budget_;
  std::vector<BigCount> parts_;  // Each is longer than the next.
};

}  // namespace queens::classics
