// Loaded with LD_PRELOAD, this keeps any program that uses Highway from its AVX-512 code.
#include <hwy/targets.h>

namespace {

[[gnu::constructor]] void hold_to_avx2() { hwy::DisableTargets(HWY_AVX2 - 1); }

}  // namespace
