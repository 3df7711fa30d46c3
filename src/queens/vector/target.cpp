#include "queens/vector/target.hpp"

#include <hwy/highway.h>

namespace queens::vector {

std::string target_name() {
#ifdef HWY_COMPILE_ONLY_STATIC
  const auto target = HWY_STATIC_TARGET;
#else
  const auto target = hwy::SupportedAndGeneratedTargets().front();
#endif
  if (target == HWY_AVX3_DL) return "AVX-512 with VPOPCNTDQ";
  return target == HWY_AVX3 ? "AVX-512" : hwy::TargetName(target);
}

}  // namespace queens::vector
