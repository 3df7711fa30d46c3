#include <gtest/gtest.h>

#include <queens/long_count.hpp>
#include <queens/queens.hpp>

#include "queens/count/gpu_counter.hpp"
#include "queens/count/plain.hpp"
#include "queens/count/rough_time.hpp"
#include "tests/cuda/fake_runtime.hpp"
#include "tests/cuda/thread_network.hpp"

namespace queens::tests {
namespace {

using namespace std::chrono_literals;

/// Its blocks have two warps, which are quick to simulate.
constexpr FakeCard kSmallCard{8, 9, 4, 100 << 10, 40};

class FakeCards : public testing::Test {
 protected:
  void SetUp() override {
    std::destroy_at(&fake);
    std::construct_at(&fake)->cards = {kSmallCard};
  }
  void TearDown() override { EXPECT_EQ(fake.allocations, 0); }

  Notify listener() {
    return [this](const Notice& notice) {
      const std::scoped_lock lock(mutex);
      heard += notice.message + '\n';
    };
  }

  CountResult on_gpu(int n, const Limits& limits = {}) {
    return count(n, {.limits = limits, .device = Device::gpu, .notify = listener()});
  }

  /// What a count says that would use a card if it could.
  std::string start_of_large_count() {
    heard.clear();
    EXPECT_FALSE(count(25, {.limits = {.time_limit = 10ms}, .notify = listener()}).finished);
    return heard;
  }

  CountResult on_cluster(int ranks, int n) {
    CountResult result;
    ThreadNetwork::run(ranks, [&](cluster::Network& network) {
      const auto own =
          count_together(network, n, {}, {.device = Device::gpu, .notify = listener()});
      if (own) result = *own;
    });
    return result;
  }

  FakeCuda& fake = fake_cuda();
  std::mutex mutex;
  std::string heard;
};

TEST_F(FakeCards, SeveralShareOneCount) {
  fake.cards = {kSmallCard, kSmallCard};
  const CountResult result = on_gpu(14);
  EXPECT_EQ(result.count, counting::count_plainly(14));
  EXPECT_EQ(result.statistics.method, "colour split on Fake");
  EXPECT_GE(result.statistics.gpu.units, counting::Plan::whole(14).units());
  EXPECT_EQ(result.statistics.gpu.retries, 0);
  EXPECT_EQ(fake.cards_used, 0b11);
  EXPECT_EQ(heard, "");
}

TEST_F(FakeCards, OneWithLittleSharedMemoryStillCounts) {
  fake.cards[0].shared_bytes = 3000;
  const CountResult result = on_gpu(11);
  EXPECT_EQ(result.count, 2680);
  EXPECT_EQ(result.statistics.gpu.retries, result.statistics.gpu.units);
}

TEST_F(FakeCards, ASmallBoardDoesNotWakeThem) {
  EXPECT_EQ(count(12).count, 14200);
  EXPECT_EQ(fake.calls, 0);
}

TEST_F(FakeCards, LookingForThemOpensNone) {
  EXPECT_EQ(find_devices().cards.size(), 1);
  EXPECT_GT(rough_time(30).count(), 0);
  EXPECT_EQ(fake.times_opened, 0);
}

TEST_F(FakeCards, AFailureOfAnyCallOnTheOnlyOneGivesNoTotal) {
  for (int call = 0; call < 90; ++call) {
    fake.calls = 0;
    fake.failing_call = call;
    EXPECT_THROW(on_gpu(12), std::runtime_error) << call;
  }
}

TEST_F(FakeCards, AFailureOfAnyCallOnOneOfTwoIsSurvived) {
  fake.cards = {kSmallCard, kSmallCard};
  for (int call = 1; call < 150; call += 2) {
    fake.calls = 0;
    fake.failing_call = call;
    EXPECT_EQ(on_gpu(10).count, 724) << call;
  }
  EXPECT_TRUE(heard.find("is dropped, since it failed while allocating") != std::string::npos);
}

TEST_F(FakeCards, AnEstimateGoesOnWithoutOneThatFails) {
  const EstimateOptions options{.samples = 200, .device = Device::gpu, .notify = listener()};
  const double expected = estimate_count(12, options).answer.count.mean;
  fake.cards = {kSmallCard, kSmallCard};
  fake.failing_card = 0;
  const Result<Estimate> result = estimate_count(12, options);
  EXPECT_TRUE(result.finished);
  EXPECT_EQ(result.answer.count.mean, expected);
}

TEST_F(FakeCards, AnEstimateCountsOnTheCpuBesideThem) {
  const Result<Estimate> result = estimate_count(20, {.samples = 30, .limits = {.threads = 1}});
  EXPECT_TRUE(result.finished);
  EXPECT_TRUE(result.answer.device.starts_with("Fake and CPU")) << result.answer.device;
}

TEST_F(FakeCards, ALongLaunchIsAbandoned) {
  fake.hangs = true;
  std::stop_source source;
  const auto stop_once_launched = [&] {
    if (fake.cards_used != 0) source.request_stop();
  };
  EXPECT_FALSE(on_gpu(20, {.stop = source.get_token(), .poll = stop_once_launched}).finished);
}

TEST_F(FakeCards, NoneIsAnErrorOnlyIfOneWasAskedFor) {
  fake.cards = {};
  EXPECT_THROW(on_gpu(8), std::runtime_error);
  EXPECT_EQ(start_of_large_count(), "");
  fake.driver_version = 0;
  EXPECT_EQ(start_of_large_count(), "");
}

TEST_F(FakeCards, AnOldDriverOrCardIsMentioned) {
  fake.cards = {{6, 1, 64, 96 << 10, 40}};
  EXPECT_EQ(start_of_large_count(),
            "the CPU counts alone: GPU 0 is left out, since the Fake has compute capability 6.1, "
            "and this build needs 7.5\n");
  fake.cards.push_back(kSmallCard);
  EXPECT_TRUE(start_of_large_count().starts_with("GPU 0 is left out"));
  fake.driver_version = 10'020;
  EXPECT_TRUE(start_of_large_count().starts_with(
      "the CPU counts alone: the NVIDIA driver is for CUDA 10.2"));
}

TEST_F(FakeCards, EachIsOpenedByOneRank) {
  fake.cards = {kSmallCard, kSmallCard};
  EXPECT_EQ(on_cluster(3, 13).count, 73712);
  EXPECT_LE(fake.times_opened, 4);  // Each card's two feeders.
}

TEST_F(FakeCards, AClusterEndsOnlyWhenNoRankHasOneLeft) {
  fake.failing_card = 0;
  EXPECT_THROW(on_cluster(2, 14), std::runtime_error);
  fake.cards = {kSmallCard, kSmallCard};
  for (const int card : {0, 1}) {
    heard.clear();
    fake.failing_card = card;
    fake.launches_on_failing_card = 0;
    EXPECT_EQ(on_cluster(2, 14).count, 365596);
    EXPECT_TRUE(heard.find("is dropped") != std::string::npos) << heard;
  }
}

// The fake runtime asks NVIDIA's own occupancy calculator.
TEST_F(FakeCards, HaveRoomForThisManyWarps) {
  const auto resident_warps = [&](const counting::Plan& plan) {
    std::vector<std::size_t> warps;
    for (const Card& card : find_devices().cards) {
      const auto shape = counting::gpu::GpuCounter(plan, counting::gpu::open_card(card)).shape();
      warps.push_back(shape.warps * shape.blocks);
    }
    return warps;
  };
  fake.cards = {kT4, kRtx4090, kRtx5090, kH200};
  using Warps = std::vector<std::size_t>;
  EXPECT_EQ(resident_warps(counting::Plan::row_split(24, 0)), Warps({24, 32, 32, 44}));
  EXPECT_EQ(resident_warps(counting::Plan::row_split(28, 0)), Warps({16, 24, 24, 48}));
  EXPECT_EQ(resident_warps(counting::Plan::row_split(30, 0)), Warps({12, 24, 24, 48}));
}

}  // namespace
}  // namespace queens::tests
