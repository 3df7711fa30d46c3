// The GPU kernel's own source, run on the host: lanes and warps take turns, and a ballot asks each.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "queens/cuda/block_count.hpp"
#include "queens/cuda/launcher.hpp"

namespace queens::tests {

/// What a card has single instructions for.
struct BitInstructions {
  static std::uint32_t popcount(std::uint32_t set) { return std::popcount(set); }
  static std::uint32_t lowest_index(std::uint32_t set) { return std::countr_zero(set); }
  static std::uint32_t rotate(std::uint32_t set, std::uint32_t by) {
    return std::rotl(set, static_cast<int>(by % 32));
  }
};

/// Runs block `number` of a launch. `memory` is its shared memory, which a wide layout doesn't use.
template <class Block>
void run_block(Block& block, const counting::gpu::Job& job, counting::gpu::Shared& shared,
               std::vector<std::uint32_t>& memory, unsigned number) {
  using namespace counting::gpu;
  if (!job.layout.wide) return BlockCount(block, job, shared, memory.data()).run();
  unsigned long long* const own =
      job.scratch + (number * job.layout.bytes(block.size() / counting::gpu::kLanes) / 8);
  BlockCount(block, job, shared, own).run();
}

/// Time as a block's warps spend it, if each takes a step in every tick until its share of a half
/// is done. Taking seeds counts as four steps.
struct WarpTime {
  std::uint64_t busy = 0;
  std::uint64_t all = 0;  ///< With the waits for the slowest warp.

  [[nodiscard]] double busy_share() const {
    return static_cast<double>(busy) / static_cast<double>(all);
  }
};

/// Runs a whole launch. Each block has `shared_bytes` of shared memory, full of rubbish.
WarpTime simulate(const counting::gpu::Job& job, unsigned blocks, unsigned warps,
                  std::size_t shared_bytes);

/// A card that runs one block of this many warps, by calling `run`.
std::unique_ptr<counting::gpu::Launcher> host_card(
    unsigned warps, std::function<void(const counting::gpu::Job&, std::size_t shared_bytes)> run);

/// One that runs it by simulate().
std::unique_ptr<counting::gpu::Launcher> simulated_card(unsigned warps = 2);

}  // namespace queens::tests
