// The GPU kernel's source, with a host thread for each lane, for the thread sanitizer to watch.
//
// As on a card, a vote or a shuffle makes the lanes wait for each other but orders no memory: here
// it uses relaxed atomics alone. Only a warp's sync and a block's barrier do. So a missing sync is
// a data race.
#include <gtest/gtest.h>

#include <array>
#include <atomic>
#include <deque>
#include <thread>
#include <vector>

#include "queens/count/gpu_counter.hpp"
#include "tests/support/simulated_gpu.hpp"
#include "tests/support/units.hpp"

namespace queens::tests {
namespace {

using counting::gpu::kLanes;
using counting::gpu::Lane;

/// A place where some threads wait for each other, again and again.
class Meeting {
 public:
  explicit Meeting(std::uint64_t threads) : threads_(threads) {}

  /// Returns the bitwise or of what they all bring.
  std::uint32_t vote(std::uint32_t own) { return meet(own, std::memory_order_relaxed); }
  void barrier() { meet(0, std::memory_order_acq_rel); }

 private:
  // One word holds the votes and, above them, the number of voters, so no fence is needed between
  // the two. The last to come publishes the votes with the number of the next round.
  std::uint32_t meet(std::uint32_t own, std::memory_order order) {
    const bool orders = order != std::memory_order_relaxed;
    const std::uint64_t before = result_.load(std::memory_order_relaxed);
    std::atomic<std::uint64_t>& box = boxes_[(before >> 32) % 2];
    const std::uint64_t mine = (1ULL << 32) + own;
    const std::uint64_t all = box.fetch_add(mine, order) + mine;
    if (all >> 32 == threads_) {
      box.store(0, std::memory_order_relaxed);
      result_.store((((before >> 32) + 1) << 32) | (all & UINT32_MAX),
                    orders ? std::memory_order_release : order);
    }
    while (result_.load(std::memory_order_relaxed) == before) std::this_thread::yield();
    return result_.load(orders ? std::memory_order_acquire : order);
  }

  std::uint64_t threads_;
  std::array<std::atomic<std::uint64_t>, 2> boxes_{};
  std::atomic<std::uint64_t> result_ = 0;
};

struct AtomicInstructions : BitInstructions {
  template <class Number>
  static Number add(Number* to, Number amount) {
    return __atomic_fetch_add(to, amount, __ATOMIC_RELAXED);
  }
};

/// A warp, as one of its threads sees it. The next is the same for a block.
struct ThreadsWarp : AtomicInstructions {
  static auto pin(auto value) { return value; }
  void each(auto action) { action(lane); }
  std::uint32_t ballot(auto question) {
    return votes.vote(question(lane) ? lane.lower_lanes + 1 : 0);
  }
  void sync() { syncs.barrier(); }
  std::uint32_t take(std::uint32_t* counter, std::uint32_t amount) {
    return votes.vote(lane.lower_lanes == 0 ? add(counter, amount) : 0);
  }

  Lane lane;
  Meeting& votes;
  Meeting& syncs;
};

struct ThreadsBlock : AtomicInstructions {
  static constexpr std::uint32_t kWarps = 2;
  static std::uint32_t size() { return kWarps * kLanes; }

  void threads(auto action) {
    action(warp.lane, thread);
    barriers.barrier();
  }
  void warps(auto make) {
    for (auto search = make(warp, thread / kLanes); search.advance();) {
    }
    barriers.barrier();
  }

  ThreadsWarp warp;
  std::uint32_t thread;
  Meeting& barriers;
};

void run_on_threads(const counting::gpu::Job& job, std::size_t shared_bytes) {
  std::vector<std::uint32_t> memory(shared_bytes / 4, ~0U);
  counting::gpu::Shared shared{};
  Meeting barriers(ThreadsBlock::size());
  std::deque<Meeting> meetings;  // For each warp, its votes and its syncs.
  while (meetings.size() < std::size_t{2} * ThreadsBlock::kWarps) meetings.emplace_back(kLanes);
  std::vector<std::jthread> threads;
  threads.reserve(ThreadsBlock::size());
  for (std::uint32_t thread = 0; thread < ThreadsBlock::size(); ++thread) {
    threads.emplace_back([&, thread] {
      const std::size_t warp = thread / kLanes;
      const Lane lane{.lower_lanes = (1U << (thread % kLanes)) - 1, .node = {}, .child = {}};
      ThreadsBlock block{
          {}, {{}, lane, meetings[2 * warp], meetings[(2 * warp) + 1]}, thread, barriers};
      run_block(block, job, shared, memory, 0);
    });
  }
}

TEST(KernelOnThreads, HasNoRace) {
  using counting::gpu::GpuCounter;
  const counting::Plan plan = counting::Plan::whole(15);
  const counting::Range few{plan.units() / 2, 2};
  // The second and third overflow, and so go on to the wide layout.
  for (const GpuCounter::Room room : {GpuCounter::Room{}, {.field_bits = 1}, {.stack_nodes = 33}}) {
    GpuCounter counter(plan, host_card(ThreadsBlock::kWarps, run_on_threads), room);
    EXPECT_EQ(values_of(counter, few), cpu_values(plan, few));
    EXPECT_EQ(counter.take_cost().gpu.retries > 0, room.field_bits == 1 || room.stack_nodes);
  }
}

}  // namespace
}  // namespace queens::tests
