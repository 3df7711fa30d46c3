// The GPU kernel's own source, run on the host: lanes and warps take turns, and a ballot asks each.
#pragma once

#include <cstddef>
#include <memory>

#include "queens/cuda/launcher.hpp"

namespace queens::tests {

/// Runs a whole launch. Each block has `shared_bytes` of shared memory, full of rubbish.
void simulate(const counting::gpu::Job& job, unsigned blocks, unsigned warps,
              std::size_t shared_bytes);

/// A card with this much shared memory for a block.
std::unique_ptr<counting::gpu::Launcher> simulated_card(std::size_t shared_bytes = 200'000);

}  // namespace queens::tests
