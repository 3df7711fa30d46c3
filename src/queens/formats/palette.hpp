#pragma once

#include <array>

namespace queens::formats {

/// As 0xRRGGBB: pale, so that a black queen stands out on each. They repeat after fourteen.
constexpr int region_colour(int region) {
  constexpr std::array kColours{0xafd7ff, 0xffd787, 0xafffaf, 0xd7afff, 0xff8787,
                                0xffffaf, 0xd7d7d7, 0x5fd7d7, 0xffafd7, 0xafd75f,
                                0xd7af87, 0x87afff, 0xffaf5f, 0xd7ffff};
  return kColours[region % kColours.size()];
}

}  // namespace queens::formats
