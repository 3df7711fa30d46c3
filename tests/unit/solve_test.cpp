#include <gtest/gtest.h>

#include <set>

#include <queens/queens.hpp>

#include "tests/support/oracle.hpp"

namespace queens::tests {
namespace {

TEST(Solve, EverySmallSizeHasASolutionButTwoAndThree) {
  for (int n = 1; n <= 200; ++n) {
    for (const SolveOptions& options : {SolveOptions{}, SolveOptions{.seed = n}}) {
      const SolveResult result = solve(n, options);
      ASSERT_TRUE(result.finished);
      ASSERT_EQ(result.solution.has_value(), n != 2 && n != 3) << n;
      if (!result.solution) continue;
      EXPECT_EQ(result.solution->size(), n);
      EXPECT_TRUE(is_solution(*result.solution)) << n;
    }
  }
}

TEST(Solve, LargeBoardsOfEveryResidue) {
  for (int n = 100'000; n < 100'006; ++n) {
    EXPECT_TRUE(check(n, squares_of(solve(n).solution.value())).solved);
    EXPECT_TRUE(check(n, squares_of(solve(n, {.seed = 7}).solution.value())).solved);
  }
}

TEST(Solve, SeedsReachEverySolution) {
  std::set<Solution> seen;
  for (unsigned seed = 0; seed < 3000; ++seed)
    seen.insert(solve(8, {.seed = seed}).solution.value());
  EXPECT_EQ(seen.size(), 92);
}

// Users keep seeds, so this pins what they give.
TEST(Solve, ASeedAlwaysGivesTheSameBoard) {
  EXPECT_EQ(solve(12, {.seed = 42}).solution, (Solution{6, 10, 2, 11, 9, 3, 1, 8, 4, 0, 7, 5}));
}

TEST(Solve, SaysWhenItWasStopped) {
  const SolveResult result =
      solve(1000, {.seed = 1, .limits = {.time_limit = std::chrono::seconds(0)}});
  EXPECT_FALSE(result.finished);
  EXPECT_FALSE(result.solution);
}

}  // namespace
}  // namespace queens::tests
