// Stands in for the CUDA runtime, so that the host's side of a launch runs without a card.
#pragma once

#include <atomic>
#include <cstddef>
#include <vector>

namespace queens::tests {

/// One multiprocessor's figures, from the CUDA C++ Programming Guide.
struct FakeCard {
  int major = 0;
  int minor = 0;
  int warps = 0;
  std::size_t shared_bytes = 0;
  int registers = 0;  ///< For each thread: the most that the kernel's launch bounds allow there.
};

inline constexpr FakeCard kT4{7, 5, 32, 64 << 10, 64};
inline constexpr FakeCard kRtx4090{8, 9, 48, 100 << 10, 40};
inline constexpr FakeCard kH200{9, 0, 64, 228 << 10, 40};
inline constexpr FakeCard kRtx5090{12, 0, 48, 100 << 10, 40};

struct FakeCuda {
  std::vector<FakeCard> cards;  ///< Each has one multiprocessor.
  int driver_version = 99'000;  ///< 0 if there is no driver.
  int failing_call = -1;        ///< This one returns an error.
  int failing_card = -1;        ///< This one times out in every launch but its first few.
  bool hangs = false;           ///< A kernel ends only when it is abandoned.
  std::atomic<int> calls = 0;
  std::atomic<int> allocations = 0;
  std::atomic<int> launches_on_failing_card = 0;
  std::atomic<int> times_opened = 0;
  std::atomic<unsigned> cards_used = 0;  ///< A bit for each.
};

FakeCuda& fake_cuda();

}  // namespace queens::tests
