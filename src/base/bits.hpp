// Sets of rows, columns or diagonals, one to a bit.
#pragma once

#include <cstdint>

namespace queens {

using Mask = std::uint32_t;

/// The set {0, ..., width - 1}, for a width from 0 to 32.
constexpr Mask low_bits(int width) { return static_cast<Mask>((std::uint64_t{1} << width) - 1); }

constexpr Mask bit(int index) { return Mask{1} << index; }

constexpr Mask lowest_bit(Mask set) { return set & (0 - set); }

/// The mirror image of `set` within its `width` lowest bits.
constexpr Mask reversed(Mask set, int width) {
  set = (set >> 1 & 0x55555555U) | (set & 0x55555555U) << 1;
  set = (set >> 2 & 0x33333333U) | (set & 0x33333333U) << 2;
  set = (set >> 4 & 0x0f0f0f0fU) | (set & 0x0f0f0f0fU) << 4;
  set = (set >> 8 & 0x00ff00ffU) | (set & 0x00ff00ffU) << 8;
  set = set >> 16 | set << 16;
  return static_cast<Mask>(std::uint64_t{set} >> (32 - width));
}

/// `set`, turned towards bit 0 by `steps` within its `width` lowest bits.
constexpr Mask rotated(Mask set, int steps, int width) {
  if (width == 0) return 0;
  const std::uint64_t twice = std::uint64_t{set} << width | set;
  return static_cast<Mask>(twice >> (steps < width ? steps : steps % width)) & low_bits(width);
}

/// Bit i of `even` goes to 2i, and of `odd` to 2i + 1.
constexpr Mask interleaved(Mask even, Mask odd) {
  const auto spread = [](Mask set) {
    set = (set | set << 8) & 0x00ff00ffU;
    set = (set | set << 4) & 0x0f0f0f0fU;
    set = (set | set << 2) & 0x33333333U;
    return (set | set << 1) & 0x55555555U;
  };
  return spread(even) | spread(odd) << 1;
}

/// Bits 0, 2, 4, ... of `set`, moved to 0, 1, 2, ...
constexpr Mask even_bits(Mask set) {
  set &= 0x55555555U;
  set = (set | set >> 1) & 0x33333333U;
  set = (set | set >> 2) & 0x0f0f0f0fU;
  set = (set | set >> 4) & 0x00ff00ffU;
  return (set | set >> 8) & 0xffffU;
}

}  // namespace queens
