#include <cstdint>
#include <cstring>

#include "queens/search/conditions/lane_model.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "queens/search/conditions/lane_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace queens::conditions::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

/// A lane's key is, from the top: whether it is filled, its free squares, its number. The smallest
/// key names the lane to fill next.
template <class Lane>
Choice place(const std::byte* before, const std::byte* effect, std::byte* after,
             std::size_t bytes) {
  constexpr int kBits = 8 * sizeof(Lane);
  constexpr int kNumberBits = sizeof(Lane) == 2 ? 11 : 16;
  const hn::CappedTag<Lane, kLaneBlock / sizeof(Lane)> tag;
  const auto load = [&](const std::byte* from)
                        HWY_ATTR { return hn::LoadU(tag, reinterpret_cast<const Lane*>(from)); };
  const auto top = hn::Set(tag, Lane{1} << (kBits - 1));
  const auto step = hn::Set(tag, static_cast<Lane>(hn::Lanes(tag)));
  auto numbers = hn::Iota(tag, 0);
  auto smallest = hn::Set(tag, static_cast<Lane>(~Lane{0}));
  for (std::size_t at = 0; at < bytes; at += hn::Lanes(tag) * sizeof(Lane)) {
    const auto hit = load(effect + at);
    const auto lanes = hn::Or(hn::AndNot(hit, load(before + at)), hn::And(hit, top));
    hn::StoreU(lanes, tag, reinterpret_cast<Lane*>(after + at));
    const auto count = hn::ShiftLeft<kNumberBits>(hn::PopulationCount(lanes));
    smallest = hn::Min(smallest, hn::Or(hn::Or(hn::And(lanes, top), count), numbers));
    numbers = hn::Add(numbers, step);
  }
  const std::size_t lane = hn::GetLane(hn::MinOfLanes(tag, smallest)) & ((1U << kNumberBits) - 1);
  Lane free = 0;
  std::memcpy(&free, after + (lane * sizeof(Lane)), sizeof(Lane));
  return {lane, free};
}

LaneTables::Kernel kernel_for(std::size_t lane_bytes) {
  if (lane_bytes == 2) return place<std::uint16_t>;
  return lane_bytes == 4 ? place<std::uint32_t> : place<std::uint64_t>;
}

}  // namespace
}  // namespace queens::conditions::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace queens::conditions {

HWY_EXPORT(kernel_for);

LaneTables::Kernel lane_kernel(std::size_t lane_bytes) {
  return HWY_DYNAMIC_DISPATCH(kernel_for)(lane_bytes);
}

}  // namespace queens::conditions
#endif
