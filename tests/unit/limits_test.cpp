// A search that is told to stop must stop, whichever phase it is in.
#include <gtest/gtest.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <stop_token>
#include <string>

#include <queens/queens.hpp>
#include <queens/reasons.hpp>

#include "base/cores.hpp"

namespace queens::tests {
namespace {

/// Limits that run out at the search's first look at them.
Limits spent() {
  std::stop_source source;  // NOLINT(misc-const-correctness): libc++ can't stop a const one.
  source.request_stop();
  return {.stop = source.get_token()};
}

TEST(Limits, HoldWhileALargeBoardIsBeingSetUp) {
  Board regions = 1000;
  for (int square = 0; square < 1000 * 1000; ++square) regions.regions.push_back(square / 1000);
  Board huge = 3'000'000;
  huge.queens = {{0, 0}};
  for (const Board& board : {regions, huge}) {
    const SolveResult result = solve(board, {.limits = spent()});
    EXPECT_FALSE(result.finished);
    EXPECT_LT(result.statistics.nodes, 200'000);
    EXPECT_FALSE(find_obstacle(board, spent()));
  }
  EXPECT_FALSE(count(regions, {.limits = spent()}).finished);
  EXPECT_EQ(list(regions, [](const Solution&) {}, {.limits = spent()}).count, 0);
}

class CpuQuota : public testing::Test {
 protected:
  void TearDown() override { std::filesystem::remove_all(root_); }

  void put(const std::string& path, const std::string& text) const {
    std::filesystem::create_directories(std::filesystem::path(root_ + path).parent_path());
    std::ofstream(root_ + path) << text;
  }

  [[nodiscard]] std::optional<unsigned> quota() const { return cpu_quota(root_); }

 private:
  std::string root_ = testing::TempDir() + "queens-quota-" + std::to_string(getpid());
};

TEST_F(CpuQuota, OfVersion1) {
  put("/proc/self/cgroup", "5:cpuset:/\n4:cpu,cpuacct:/docker/abc\n0::/\n");
  put("/sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n");
  put("/sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1\n");
  EXPECT_EQ(quota(), std::nullopt);
  put("/sys/fs/cgroup/cpu/cpu.cfs_quota_us", "250000\n");
  EXPECT_EQ(quota(), 3);
}

TEST_F(CpuQuota, OfVersion2IsTheLeastOfTheGroupsAbove) {
  put("/proc/self/cgroup", "0::/jobs/ours\n");
  put("/sys/fs/cgroup/jobs/ours/cpu.max", "max 100000\n");
  EXPECT_EQ(quota(), std::nullopt);
  put("/sys/fs/cgroup/jobs/ours/cpu.max", "800000 100000\n");
  put("/sys/fs/cgroup/jobs/cpu.max", "200000 100000\n");
  EXPECT_EQ(quota(), 2);
}

}  // namespace
}  // namespace queens::tests
