#include <gtest/gtest.h>

#include <array>
#include <string>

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

}  // namespace
}  // namespace queens::tests
