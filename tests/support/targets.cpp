#include "tests/support/targets.hpp"

#include <gtest/gtest.h>
#include <hwy/highway.h>

namespace queens::tests {

void for_each_vector_target(const std::function<void()>& test) {
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    test();
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace queens::tests
