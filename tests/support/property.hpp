// Property tests. RapidCheck chooses the cases and shrinks a failure; the seed is fixed.
#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cstdlib>

namespace queens::tests {

/// The largest cases take too long under the sanitizers.
#ifdef __SANITIZE_ADDRESS__
inline constexpr bool kSanitized = true;
#else
inline constexpr bool kSanitized = false;
#endif

/// Set RC_PARAMS to try other seeds, or more cases.
template <class Property>
void expect_property(Property property) {
  setenv("RC_PARAMS", kSanitized ? "seed=1850 max_success=100" : "seed=1850 max_success=300",
         /*overwrite=*/0);
  EXPECT_TRUE(rc::check(property));
}

/// Inside a property: a number from `lowest` to `highest`.
inline int pick(int lowest, int highest) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(lowest, highest + 1));
}

}  // namespace queens::tests
