#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <functional>
#include <ranges>
#include <stop_token>
#include <string>
#include <thread>
#include <vector>

#include <backtrack/backtrack.hpp>

namespace queens::tests {
namespace {

/// Strings of bits with no two ones together. Each one may come in `kinds` kinds.
struct SparseBits {
  int left;
  int kinds = 1;
  char last = 0;

  static auto moves() { return std::array{0, 1}; }
  [[nodiscard]] bool valid(int bit) const { return bit + last < 2; }
  [[nodiscard]] int ways(int bit) const { return bit == 1 ? kinds : 1; }
  void apply(int bit) {
    last = static_cast<char>(bit);
    --left;
  }
  [[nodiscard]] bool solved() const { return left == 0; }
  [[nodiscard]] std::string_view key() const { return {&last, 1}; }
};

TEST(Memoised, CountsFarMoreThanItVisits) {
  const auto result = backtrack::count_memoised<std::uint64_t>(SparseBits{88});
  EXPECT_EQ(result.count, 2880067194370816120U);  // The 90th Fibonacci number.
  EXPECT_LT(result.statistics.nodes, 300);
  EXPECT_EQ(backtrack::count_memoised<int>(SparseBits{3, 2}).count, 11);
}

TEST(Memoised, KeepsToItsLimits) {
  EXPECT_FALSE(backtrack::count_memoised<int>(SparseBits{20}, {.node_limit = 5}).finished);
  EXPECT_FALSE(backtrack::count_memoised<int>(SparseBits{20}, {}, 1).finished);
}

/// One choice from many, each with a key of its own. It tells of the calls that are not tries.
struct DistinctChoices {
  static constexpr int kChoices = 5000;
  const std::function<void()>* on_key;
  const std::function<void()>* on_solved;
  std::string choice{};

  static auto moves() { return std::views::iota(0, kChoices); }
  static bool valid(int /*move*/) { return true; }
  void apply(int move) { choice = std::to_string(move); }
  [[nodiscard]] bool solved() const {
    (*on_solved)();
    return !choice.empty();
  }
  [[nodiscard]] std::string_view key() const {
    (*on_key)();
    return choice;
  }
};

// Wherever the stop comes, be it while a table grows or while solutions are added up.
TEST(Memoised, StopsSoonInEveryPhase) {
  int calls = 0;
  int stop_at = 0;
  std::stop_source source;
  const std::function<void()> call = [&] {
    if (++calls != stop_at) return;
    source.request_stop();
    std::this_thread::sleep_for(std::chrono::milliseconds(15));  // So the coarsest clock moves.
  };
  const DistinctChoices problem{&call, &call};
  EXPECT_EQ(backtrack::count_memoised<int>(problem).count, DistinctChoices::kChoices);
  const int all_calls = calls;
  for (int sixteenths = 1; sixteenths < 16; ++sixteenths) {
    calls = 0;
    stop_at = all_calls * sixteenths / 16;
    source = {};
    EXPECT_FALSE(backtrack::count_memoised<int>(problem, {.stop = source.get_token()}).finished);
    EXPECT_LT(calls - stop_at, 500) << sixteenths;
  }
}

/// A full binary tree, which has a solution only in one order.
struct Lucky {
  int depth;
  std::uint64_t lucky_attempt;
  bool lucky = false;

  void shuffle(std::uint64_t attempt) { lucky = attempt == lucky_attempt; }
  [[nodiscard]] auto moves() const { return backtrack::bits(depth > 0 ? 0b11 : 0); }
  static bool valid(int /*move*/) { return true; }
  void apply(int /*move*/) { --depth; }
  void undo(int /*move*/) { ++depth; }
  [[nodiscard]] bool solved() const { return depth == 0 && lucky; }
};

TEST(Restarts, EscapeAHopelessOrder) {
  const auto answer = backtrack::find_with_restarts(Lucky{60, 8}, 100);
  EXPECT_TRUE(answer.solution);
  EXPECT_EQ(answer.statistics.nodes, (100 * (1 + 1 + 2 + 1 + 1 + 2 + 4)) + 60);
}

TEST(Restarts, EndWithAProofOrAtTheLimit) {
  const auto none = backtrack::find_with_restarts(Lucky{6, 0}, 1);
  EXPECT_TRUE(none.finished && !none.solution);
  const auto stopped = backtrack::find_with_restarts(Lucky{60, 0}, 100, {.node_limit = 950});
  EXPECT_FALSE(stopped.finished);
  EXPECT_EQ(stopped.statistics.nodes, 950);
}

TEST(Restarts, ReportTheNodesOfAllAttempts) {
  std::stop_source source;
  std::vector<std::uint64_t> reports;
  const auto note = [&](std::uint64_t nodes) {
    reports.push_back(nodes);
    if (reports.size() == 3) source.request_stop();
  };
  const auto answer = backtrack::find_with_restarts(
      Lucky{60, 0}, 1,
      {.time_limit = std::chrono::seconds(30), .stop = source.get_token(), .progress = note});
  ASSERT_EQ(reports.size(), 3);
  EXPECT_TRUE(std::ranges::is_sorted(reports));
  EXPECT_EQ(reports.back(), answer.statistics.nodes);
}

}  // namespace
}  // namespace queens::tests
