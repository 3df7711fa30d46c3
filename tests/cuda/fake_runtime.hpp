// Stands in for the CUDA runtime, so that the host's side of a launch runs without a card.
#pragma once

#include <atomic>
#include <cstddef>

namespace queens::tests {

struct FakeCuda {
  int cards = 0;
  std::size_t shared_bytes = 100'000;
  int failing_call = -1;  ///< This one returns an error.
  bool hangs = false;     ///< A kernel ends only when it is abandoned.
  std::atomic<int> calls = 0;
  std::atomic<int> allocations = 0;
  std::atomic<unsigned> cards_used = 0;  ///< A bit for each.
};

FakeCuda& fake_cuda();

}  // namespace queens::tests
