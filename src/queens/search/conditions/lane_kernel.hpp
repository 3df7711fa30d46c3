#pragma once

#include <cstddef>

#include "queens/search/conditions/lane_model.hpp"

namespace queens::conditions {

/// The kernel reads this many bytes at a time, at most.
inline constexpr std::size_t kLaneBlock = 32;

/// The kernel for lanes of 2, 4 or 8 bytes, on this machine's instruction set.
LaneTables::Kernel lane_kernel(std::size_t lane_bytes);

/// How many lanes of this size it can tell apart.
constexpr std::size_t max_lanes(std::size_t lane_bytes) {
  return lane_bytes == 2 ? 1 << 11 : 1 << 16;
}

}  // namespace queens::conditions
