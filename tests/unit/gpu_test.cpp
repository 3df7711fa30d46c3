#include <gtest/gtest.h>

#include "queens/count/gpu_counter.hpp"
#include "queens/count/selftest.hpp"
#include "tests/support/property.hpp"
#include "tests/support/simulated_gpu.hpp"
#include "tests/support/units.hpp"

namespace queens::tests {
namespace {

using namespace counting;
using gpu::GpuCounter;

TEST(SimulatedGpu, GivesTheCpusValueForEveryUnit) {
  for (int n = 1; n <= 14; ++n) {
    const Plan plan = Plan::whole(n);
    GpuCounter counter(plan, simulated_card());
    EXPECT_EQ(values_of(counter, {0, plan.units()}), cpu_values(plan, {0, plan.units()})) << n;
    EXPECT_EQ(counter.take_cost().gpu.retries, 0);
  }
}

TEST(SimulatedGpu, GivesTheCpusValueForEveryRowSplit) {
  for (const int n : {8, 9}) {
    for (Mask rows = 0; rows <= low_bits(n); ++rows) {
      const Plan plan = Plan::row_split(n, rows);
      GpuCounter counter(plan, simulated_card());
      EXPECT_EQ(values_of(counter, {0, plan.units()}), cpu_values(plan, {0, plan.units()})) << rows;
    }
  }
}

TEST(SimulatedGpu, UsesEveryBitOnTheLargestBoards) {
  for (const int n : {31, 32}) {
    if (kSanitized && n < 32) continue;
    const Plan plan = Plan::row_split(n, n == 31 ? 0x70f0c3c3U : 0xf0f0c3c3U);
    GpuCounter counter(plan, simulated_card());
    EXPECT_EQ(values_of(counter, {plan.units() / 2, 1}), cpu_values(plan, {plan.units() / 2, 1}));
  }
}

TEST(SimulatedGpu, CountsAgainWhatOverflows) {
  const Plan plan = Plan::whole(14);
  const Range all{0, plan.units()};
  for (const GpuCounter::Room room : {GpuCounter::Room{.field_bits = 1},
                                      {.field_bits = 2},
                                      {.stack_nodes = 48},
                                      {.stack_nodes = 32, .wide_stack_nodes = 48}}) {
    GpuCounter counter(plan, simulated_card(), room);
    EXPECT_EQ(values_of(counter, all), cpu_values(plan, all));
    EXPECT_GT(counter.take_cost().gpu.retries, 0);
    EXPECT_EQ(counter.given_to_cpu() > 0, room.wide_stack_nodes == 48);
  }
}

TEST(SimulatedGpu, LeavesAUnitAtItsFirstOverflow) {
  const Plan plan = Plan::whole(20);
  const auto narrow_steps = [&](GpuCounter::Room room) {
    std::uint64_t steps = 0;
    const auto run = [&](const gpu::Job& job, std::size_t bytes) {
      const WarpTime time = simulate(job, 1, 2, bytes);
      if (!job.layout.wide) steps += time.busy;
    };
    GpuCounter counter(plan, host_card(2, run), room);
    values_of(counter, {plan.units() / 2, 1});
    return steps;
  };
  const std::uint64_t whole_unit = narrow_steps({});
  EXPECT_LT(5 * narrow_steps({.stack_nodes = 40}), whole_unit);
  EXPECT_LT(5 * narrow_steps({.field_bits = 1}), whole_unit);
}

TEST(SimulatedGpu, OnLargeBoardsKeepsItsWarpsBusyAndHasRoomOnItsStacks) {
  if (kSanitized) GTEST_SKIP() << "it takes minutes under the sanitizers";
  constexpr unsigned kWarps = 12;  // What most cards get at these sizes.
  for (const auto& [n, samples] : {std::pair(26, 16), std::pair(28, 6)}) {
    const Plan plan = Plan::whole(n);
    WarpTime all;
    const auto run = [&](const gpu::Job& job, std::size_t bytes) {
      const WarpTime time = simulate(job, 1, kWarps, bytes);
      all = {all.busy + time.busy, all.all + time.all};
    };
    GpuCounter counter(plan, host_card(kWarps, run));
    Random random(n);
    for (int sample = 0; sample < samples; ++sample) {
      const Range unit{random.below(plan.units()), 1};
      EXPECT_EQ(values_of(counter, unit), cpu_values(plan, unit));
    }
    EXPECT_EQ(counter.take_cost().gpu.retries, 0) << n;
    EXPECT_GT(all.busy_share(), 0.85) << n;
  }
}

TEST(SimulatedGpu, PassesTheSelfTest) {
  int passed = 0;
  Budget budget;
  EXPECT_TRUE(test_card([] { return simulated_card(); }, 22, budget,
                        [&](const std::string&) { ++passed; }));
  EXPECT_EQ(passed, 3);
}

}  // namespace
}  // namespace queens::tests
