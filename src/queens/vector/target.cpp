#include "queens/vector/target.hpp"

#include <hwy/highway.h>

namespace queens::vector {

std::string target_name() {
  const auto target = hwy::SupportedAndGeneratedTargets().front();
  if (target == HWY_AVX3_DL) return "AVX-512 with VPOPCNTDQ";
  return target == HWY_AVX3 ? "AVX-512" : hwy::TargetName(target);
}

}  // namespace queens::vector
