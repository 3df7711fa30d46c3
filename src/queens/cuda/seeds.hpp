// How the search of a half is cut up among a block's warps.
//
// A seed is a choice of columns for the first few rows. Its queens may attack each other, and then
// it costs only the time to find that out. The warps take a few seeds at a time until none are
// left, and then wait for the last to finish. So the wait is about one helping, and there must be
// many helpings for each warp.
#pragma once

#include <algorithm>
#include <cstdint>

#include "queens/cuda/job.hpp"

namespace queens::counting::gpu {

struct Seeds {
  std::uint32_t rows = 0;
  std::uint32_t count = 1;
  std::uint32_t at_once = 1;  ///< In a helping; at most kLanes.
};

/// Smaller helpings would even out the warps further, but spend more than that saves on seeding.
constexpr Seeds seeds_for(const Task& task, std::uint32_t odd_columns, std::uint32_t warps) {
  constexpr std::uint32_t kHelpingsForWarp = 32;
  constexpr std::uint32_t kUsualAtOnce = 10;
  constexpr std::uint32_t kFewestAtOnce = 4;
  constexpr std::uint32_t kMostSeeds = 1 << 20;
  const std::uint32_t helpings = kHelpingsForWarp * warps;
  Seeds seeds;
  // A lane's step needs a node with two rows to go. Whole roots keep the stacks shallow.
  for (; seeds.rows + 2 < task.rows; ++seeds.rows) {
    const bool is_root = seeds.rows < task.root_rows;
    const std::uint32_t choices = task.root_rows + (is_root ? 0 : odd_columns) - seeds.rows;
    if (is_root ? seeds.count * choices > kMostSeeds : seeds.count >= helpings * kUsualAtOnce)
      break;
    seeds.count *= choices;
  }
  seeds.at_once = std::clamp<std::uint32_t>(seeds.count / helpings, kFewestAtOnce, kLanes);
  return seeds;
}

}  // namespace queens::counting::gpu
