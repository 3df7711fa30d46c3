#pragma once

#include <gtest/gtest.h>

#include <array>
#include <memory>
#include <numeric>
#include <vector>

#include "queens/count/cpu/cpu_counter.hpp"

namespace queens::tests {

inline std::vector<Count> values_of(counting::Counter& counter, counting::Range range) {
  std::vector<Count> values;
  Budget budget;
  EXPECT_TRUE(counter.count(std::array{range}, values, budget, {}));
  return values;
}

inline std::vector<Count> cpu_values(const counting::Plan& plan, counting::Range range,
                                     counting::CpuCounter::Tuning tuning = {}) {
  return values_of(*std::make_unique<counting::CpuCounter>(plan, tuning), range);
}

inline Count sum_of(const std::vector<Count>& values) {
  return std::accumulate(values.begin(), values.end(), Count{0});
}

}  // namespace queens::tests
