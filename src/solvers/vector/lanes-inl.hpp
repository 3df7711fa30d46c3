// What the vector kernels share. Highway includes this once for each instruction set.
#if defined(QUEENS_LANES_INL_HPP) == defined(HWY_TARGET_TOGGLE)
#ifdef QUEENS_LANES_INL_HPP
#undef QUEENS_LANES_INL_HPP
#else
#define QUEENS_LANES_INL_HPP
#endif

#include <hwy/highway.h>

#include <cstddef>
#include <cstdint>

#include "solvers/vector/frontier.hpp"
#include "solvers/vector/pack_table.hpp"

HWY_BEFORE_NAMESPACE();
namespace queens::vector::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<std::uint32_t, kMaxLanes>;
using Words = hn::Vec<Tag>;

HWY_INLINE Words splat(std::uint32_t word) { return hn::Set(Tag(), word); }
HWY_INLINE Words load(const std::uint32_t* from) { return hn::LoadU(Tag(), from); }
HWY_INLINE void store(Words words, std::uint32_t* to) { hn::StoreU(words, Tag(), to); }

HWY_INLINE Words lowest_bits(Words sets) { return hn::And(sets, hn::Sub(hn::Zero(Tag()), sets)); }

/// Stores, side by side, the lanes of each vector in which `live` is not zero, and returns their
/// number. What follows them, up to a whole vector, is overwritten.
template <class... Vectors>
HWY_INLINE std::size_t pack(Words live, std::uint32_t* to, std::size_t stride, Vectors... vectors) {
  const auto dead = hn::Eq(live, hn::Zero(Tag()));
#if HWY_TARGET == HWY_AVX2
  // AVX2 cannot compress. One look-up serves all the vectors, where Compress would repeat it.
  const auto dead_lanes = static_cast<unsigned>(_mm256_movemask_ps(_mm256_castsi256_ps(dead.raw)));
  const auto order = hn::SetTableIndices(Tag(), kPackTable[dead_lanes].data());
  ((store(hn::TableLookupLanes(vectors, order), to), to += stride), ...);
  return 8 - hwy::PopCount(dead_lanes);
#else
  const auto kept = hn::Not(dead);
  ((store(hn::Compress(vectors, kept), to), to += stride), ...);
  return hn::CountTrue(Tag(), kept);
#endif
}

}  // namespace queens::vector::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
