#include <gtest/gtest.h>

#include <queens/queens.hpp>

#include "queens/count/plain.hpp"
#include "tests/cuda/fake_runtime.hpp"

namespace queens::tests {
namespace {

class FakeCards : public testing::Test {
 protected:
  void SetUp() override {
    std::destroy_at(&fake);
    std::construct_at(&fake)->cards = 1;
  }
  void TearDown() override { EXPECT_EQ(fake.allocations, 0); }

  static CountResult on_gpu(int n, const Limits& limits = {}) {
    return count(n, {.limits = limits, .device = Device::gpu});
  }

  FakeCuda& fake = fake_cuda();
};

TEST_F(FakeCards, SeveralShareOneCount) {
  fake.cards = 2;
  const CountResult result = on_gpu(15);
  EXPECT_EQ(result.count, counting::count_plainly(15));
  EXPECT_EQ(result.statistics.method, "colour split on Fake");
  EXPECT_EQ(fake.cards_used, 0b11);
}

TEST_F(FakeCards, OneWithLittleSharedMemoryStillCounts) {
  fake.shared_bytes = 1000;
  EXPECT_EQ(on_gpu(11).count, 2680);
}

TEST_F(FakeCards, ASmallBoardDoesNotWakeThem) {
  EXPECT_EQ(count(12).count, 14200);
  EXPECT_EQ(fake.calls, 0);
}

TEST_F(FakeCards, AFailureOfAnyCallGivesNoTotal) {
  for (int call = 0; call < 60; ++call) {
    fake.calls = 0;
    fake.failing_call = call;
    EXPECT_THROW(on_gpu(10), std::runtime_error) << call;
  }
}

TEST_F(FakeCards, ALongLaunchIsAbandoned) {
  fake.hangs = true;
  EXPECT_FALSE(on_gpu(32, {.time_limit = std::chrono::seconds(1)}).finished);
  EXPECT_EQ(fake.cards_used, 1);
}

TEST_F(FakeCards, NoneIsAnErrorOnlyIfOneWasAskedFor) {
  fake.cards = 0;
  EXPECT_THROW(on_gpu(8), std::runtime_error);
  EXPECT_FALSE(count(25, {.limits = {.time_limit = std::chrono::milliseconds(10)}}).finished);
}

}  // namespace
}  // namespace queens::tests
