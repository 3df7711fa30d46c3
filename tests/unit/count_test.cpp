#include <gtest/gtest.h>

#include <cstdint>
#include <map>
#include <set>

#include <queens/queens.hpp>

#include "queens/count/plain.hpp"
#include "queens/count/published.hpp"
#include "queens/count/symmetric.hpp"
#include "tests/support/data.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/property.hpp"
#include "tests/support/targets.hpp"
#include "tests/support/units.hpp"

namespace queens::tests {
namespace {

using namespace counting;

TEST(Count, SmallBoardsThatOthersGotWrong) {
  EXPECT_EQ(count(1).count, 1);
  EXPECT_EQ(count(2).count, 0);
  EXPECT_EQ(count(3).count, 0);
  EXPECT_EQ(count(5).count, 10);
  EXPECT_EQ(count(8).count, 92);
  EXPECT_EQ(count(8, {.distinct = true}).count, 12);
}

TEST(Count, PlainCounterAgreesWithBruteForce) {
  for (int n = 1; n <= 10; ++n) EXPECT_EQ(count_plainly(n), all_solutions(n).size()) << n;
}

TEST(Count, EveryTargetAgreesWithThePlainCounter) {
  for (int n = 1; n <= 14; ++n) {
    const std::uint64_t expected = count_plainly(n);
    for_each_vector_target([&] { EXPECT_EQ(count(n).count, expected) << n; });
  }
}

TEST(Count, EveryRowSplitAgreesWithBruteForce) {
  for (int n = 1; n <= (kSanitized ? 9 : 11); ++n) {
    std::map<Mask, std::uint64_t> expected;
    for (const Solution& solution : all_solutions(n)) {
      Mask black_rows = 0;
      for (int row = 0; row < n; ++row) black_rows |= (row + solution[row]) % 2 == 0 ? bit(row) : 0;
      ++expected[black_rows];
    }
    for_each_vector_target([&] {
      for (Mask rows = 0; rows <= low_bits(n); ++rows) {
        const Plan plan = Plan::row_split(n, rows);
        ASSERT_EQ(sum_of(cpu_values(plan, {0, plan.units()})), expected[rows]) << n << " " << rows;
      }
    });
  }
}

TEST(Count, DistinctAgreesWithBruteForce) {
  for (int n = 1; n <= 10; ++n) {
    std::set<Solution> classes;
    for (const Solution& each : all_solutions(n)) classes.insert(std::ranges::min(images_of(each)));
    EXPECT_EQ(count(n, {.distinct = true}).count, classes.size()) << n;
  }
}

TEST(Count, AMismatchWithAPublishedValueNamesBothNumbers) {
  EXPECT_EQ(compare_with_published(8, Counted::solutions, 92), "");
  EXPECT_EQ(compare_with_published(30, Counted::solutions, 1), "");
  EXPECT_THROW(compare_with_published(8, Counted::classes, 13), SelfCheckError);
  EXPECT_THROW(compare_with_published(28, Counted::solutions, 1), SelfCheckError);
  try {
    compare_with_published(8, Counted::solutions, 91);
    FAIL();
  } catch (const SelfCheckError& error) {
    EXPECT_STREQ(error.what(), "counted 91 solutions for n = 8, but the published value is 92");
  }
  EXPECT_NE(compare_with_published(29, Counted::solutions, 1).find("nobody has confirmed"),
            std::string::npos);
}

TEST(Count, RefusesWhatItCannotDo) {
  EXPECT_THROW(count(0), std::invalid_argument);
  EXPECT_THROW(count(33), std::invalid_argument);
  EXPECT_THROW(count(8, {.row_split = 0x100}), std::invalid_argument);
  EXPECT_THROW(count(8, {.distinct = true, .row_split = 3}), std::invalid_argument);
  EXPECT_THROW(count(8, {.limits = {.threads = 5000}}), std::invalid_argument);
}

TEST(Count, PrintsPast64Bits) { EXPECT_EQ(to_string(Count{1} << 64), "18446744073709551616"); }

TEST(KnownCounts, WholeBoards) {
  for (const auto& row : table_in("counts/known.tsv")) {
    const int n = std::stoi(row[0]);
    if (n > 16) break;
    Budget budget({.threads = 2});
    EXPECT_EQ(to_string(count(n).count), row[1]);
    EXPECT_EQ(to_string(count(n, {.distinct = true}).count), row[2]);
    EXPECT_EQ(to_string(count_unchanged(n, Turn::half, budget).answer), row[3]);
    EXPECT_EQ(to_string(count_unchanged(n, Turn::quarter, budget).answer), row[4]);
  }
}

// No test can afford to count these boards, and a slip in the table would fail a count of years.
TEST(KnownCounts, AreThoseThatACountIsCheckedAgainst) {
  const auto parse = [](const std::string& digits) {
    Count count = 0;
    for (const char digit : digits) count = (10 * count) + (digit - '0');
    return count;
  };
  const auto objects_to = [](int n, Counted counted, Count count) {
    try {
      return !compare_with_published(n, counted, count).empty();
    } catch (const SelfCheckError&) {
      return true;
    }
  };
  int checked = 0;
  for (const auto& row : table_in("counts/known.tsv")) {
    const int n = std::stoi(row[0]);
    for (const auto& [counted, digits] :
         {std::pair(Counted::solutions, row[1]), std::pair(Counted::classes, row[2])}) {
      if (digits.empty()) continue;
      EXPECT_FALSE(objects_to(n, counted, parse(digits))) << n;
      EXPECT_TRUE(objects_to(n, counted, parse(digits) + 1)) << n;
      ++checked;
    }
    if (n > 20) {
      EXPECT_EQ(published_half_turns(n), parse(row[3])) << n;
    }
  }
  EXPECT_EQ(checked, 29 + 27);
}

TEST(KnownCounts, RowSplitsOnEveryTarget) {
  for (const auto& row : table_in("counts/row-splits.tsv")) {
    const int n = std::stoi(row[0]);
    const CountOptions options{.row_split = std::stoul(row[1], nullptr, 16)};
    const auto expect_known = [&] { EXPECT_EQ(to_string(count(n, options).count), row[2]) << n; };
    if (n <= (kSanitized ? 21 : 23)) for_each_vector_target(expect_known);
    if (n >= 24 && n <= (kSanitized ? 24 : 26)) expect_known();
  }
}

}  // namespace
}  // namespace queens::tests
