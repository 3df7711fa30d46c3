// The counts are kept in planes: one vector has the lowest bit of each, the next has the twos, and
// so on. A carry-save adder then counts two vectors of bits in five instructions.
#include "queens/count/cpu/dense_kernel.hpp"

#include <array>

#include <backtrack/bits.hpp>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "queens/count/cpu/dense_kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace queens::counting::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
constexpr std::size_t kMostLanes = 8;
using Tag = hn::CappedTag<std::uint64_t, kMostLanes>;
using Bits = hn::Vec<Tag>;

/// Only AVX-512's vectors can reach past the last word. Their other lanes are then zero.
HWY_INLINE Bits load_at_most(const std::uint64_t* from, std::size_t words) {
  return HWY_TARGET < HWY_AVX2 ? hn::MaskedLoad(hn::FirstN(Tag(), words), Tag(), from)
                               : hn::LoadU(Tag(), from);
}

/// Adds two vectors to `plane`, and returns the carry.
HWY_INLINE Bits add_two(Bits& plane, Bits one, Bits other) {
#if HWY_TARGET < HWY_AVX2
  constexpr int kMajority = 0xe8;
  const Bits carry{_mm512_ternarylogic_epi64(one.raw, other.raw, plane.raw, kMajority)};
  plane = hn::Xor3(plane, one, other);
#else
  const Bits odd = hn::Xor(one, other);
  const Bits carry = hn::Or(hn::And(one, other), hn::And(odd, plane));
  plane = hn::Xor(plane, odd);
#endif
  return carry;
}

HWY_INLINE Bits add_one(Bits& plane, Bits one) {
  const Bits carry = hn::And(plane, one);
  plane = hn::Xor(plane, one);
  return carry;
}

HWY_INLINE bool is_zero(Bits bits) {
#if HWY_TARGET < HWY_AVX2
  return _mm512_test_epi64_mask(bits.raw, bits.raw) == 0;
#elif HWY_TARGET == HWY_AVX2
  return _mm256_testz_si256(bits.raw, bits.raw) != 0;
#else
  return hn::AllTrue(Tag(), hn::Eq(bits, hn::Zero(Tag())));
#endif
}

/// The rare carry out of the last plane.
HWY_INLINE void add_carries(Bits carries, std::uint32_t* tally) {
  std::array<std::uint64_t, kMostLanes> words{};
  hn::StoreU(carries, Tag(), words.data());
  for (const std::uint64_t word : words) {
    for (const int bit : backtrack::bits(word)) tally[entry_of_bit(bit)] += 16;
  }
}

/// Swaps the bits of `high` that `mask` picks with those `Shift` above them in `low`.
template <int Shift>
HWY_INLINE void swap_bits(Bits& low, Bits& high, std::uint64_t mask) {
  const Bits differing = hn::And(hn::Xor(hn::ShiftRight<Shift>(low), high), hn::Set(Tag(), mask));
  high = hn::Xor(high, differing);
  low = hn::Xor(low, hn::ShiftLeft<Shift>(differing));
}

/// Transposing turns the planes into four bits for each count, which are then given a byte and
/// summed over the lanes.
HWY_INLINE void add_planes(Bits ones, Bits twos, Bits fours, Bits eights, std::uint32_t* tally) {
  swap_bits<1>(ones, twos, 0x5555555555555555);
  swap_bits<1>(fours, eights, 0x5555555555555555);
  swap_bits<2>(ones, fours, 0x3333333333333333);
  swap_bits<2>(twos, eights, 0x3333333333333333);
  std::array<std::uint64_t, 8> counts{};
  const Bits nibbles = hn::Set(Tag(), 0x0f0f0f0f0f0f0f0f);
  const auto spread = [&](int bit, Bits both) HWY_ATTR {
    counts[bit] = hn::GetLane(hn::SumOfLanes(Tag(), hn::And(both, nibbles)));
    counts[bit + 4] = hn::GetLane(hn::SumOfLanes(Tag(), hn::And(hn::ShiftRight<4>(both), nibbles)));
  };
  spread(0, ones);
  spread(1, twos);
  spread(2, fours);
  spread(3, eights);
  const hn::CappedTag<std::uint32_t, 8> entries;
  const hn::Rebind<std::uint8_t, decltype(entries)> bytes;
  for (std::size_t i = 0; i < 64; i += hn::Lanes(entries)) {
    const auto found = hn::PromoteTo(
        entries, hn::LoadU(bytes, reinterpret_cast<const std::uint8_t*>(counts.data()) + i));
    hn::StoreU(hn::Add(hn::LoadU(entries, tally + i), found), entries, tally + i);
  }
}

template <int Entries>
void add(const std::uint64_t* table, std::size_t words, const Root* roots, const Root* end,
         std::uint32_t* tally) {
  const std::size_t lanes = hn::Lanes(Tag());
  Bits ones = hn::Zero(Tag());
  Bits twos = ones;
  Bits fours = ones;
  Bits eights = ones;
  for (; roots != end; roots += 2) {
    const auto unattacked = [&](int root, const std::uint64_t* at) HWY_ATTR {
      Bits left = hn::Load(Tag(), at + roots[root][0]);
      for (int i = 1; i < Entries; ++i) left = hn::And(left, hn::Load(Tag(), at + roots[root][i]));
      return left;
    };
    const auto carry_on = [&](Bits from_twos) HWY_ATTR {
      const Bits carries = add_one(eights, add_one(fours, from_twos));
      if (HWY_UNLIKELY(!is_zero(carries))) add_carries(carries, tally);
    };
    const std::uint64_t* at = table;
    for (; at + lanes < table + words; at += 2 * lanes) {
      const Bits one = add_two(ones, unattacked(0, at), unattacked(0, at + lanes));
      const Bits other = add_two(ones, unattacked(1, at), unattacked(1, at + lanes));
      carry_on(add_two(twos, one, other));
    }
    if (at < table + words)
      carry_on(add_one(twos, add_two(ones, unattacked(0, at), unattacked(1, at))));
  }
  add_planes(ones, twos, fours, eights, tally);
}

void intersect(const std::uint64_t* one, const std::uint64_t* others, std::size_t entries,
               std::size_t words, std::uint64_t* out) {
  for (std::size_t i = 0; i < words; i += hn::Lanes(Tag())) {
    const Bits shared = load_at_most(one + i, words - i);
    for (std::size_t at = i; at < entries * kEntryWords; at += kEntryWords) {
      hn::Store(hn::And(shared, load_at_most(others + at, words - i)), Tag(), out + at);
    }
  }
}

DenseKernel kernel_for(int entries_of_root) {
  return {intersect, std::array{add<1>, add<2>, add<3>}.at(entries_of_root - 1)};
}

}  // namespace
}  // namespace queens::counting::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace queens::counting {

HWY_EXPORT(kernel_for);

DenseKernel dense_kernel(int entries_of_root) {
  return HWY_DYNAMIC_DISPATCH(kernel_for)(entries_of_root);
}

}  // namespace queens::counting
#endif
