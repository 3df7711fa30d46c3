// Boards with conditions, on the colour split.
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include <queens/by_square.hpp>
#include <queens/long_count.hpp>

#include "queens/count/split_by_square.hpp"
#include "queens/search/conditions/by_square.hpp"
#include "queens/search/conditions/enumerate.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/data.hpp"
#include "tests/support/property.hpp"
#include "tests/support/targets.hpp"
#include "tests/support/units.hpp"

namespace queens::tests {
namespace {

using counting::CpuCounter;
using counting::OpenBoard;
using counting::Plan;

/// The cheapest method, the search, and slicing with heads of three lengths.
const std::array<CpuCounter::Tuning, 5> kEveryMethod{{{},
                                                      {.head_rows = CpuCounter::Tuning::kSearch},
                                                      {.head_rows = 0},
                                                      {.head_rows = 1},
                                                      {.head_rows = 3}}};

Count count_by_split(const Board& board, CpuCounter::Tuning tuning = {}) {
  const Plan plan = Plan::with_conditions(OpenBoard::of(board).value());
  return sum_of(cpu_values(plan, {0, plan.units()}, tuning));
}

Count count_by_search(const Board& board, bool distinct = false) {
  Budget budget;
  return conditions::count_solutions(board, distinct, budget).answer;
}

bool is_by_split(const Statistics& statistics) {
  return statistics.method.find("colour split") != std::string::npos;
}

/// Some queens of a solution, and other conditions that leave at least that one.
Board random_board(int n, int queens, Random& random) {
  const Solution solution = solve(n, {.seed = random.next()}).solution.value();
  const auto any_line = [&] { return static_cast<int>(random.below(n)); };
  std::vector<int> rows(n);
  std::iota(rows.begin(), rows.end(), 0);
  random.shuffle(rows);
  Board board = n;
  for (const int row : std::span(rows).first(queens)) board.queens.push_back({row, solution[row]});
  for (int tries = any_line(); tries >= 0; --tries) {
    const Square square{any_line(), any_line()};
    if (solution[square.row] != square.column) board.blocked.push_back(square);
  }
  const auto is_spare = [&](int sign, int diagonal) {
    return std::ranges::none_of(rows,
                                [&](int own) { return own + (sign * solution[own]) == diagonal; });
  };
  if (const int sum = any_line() + any_line(); is_spare(1, sum)) board.excluded_rising = {sum};
  const int row = any_line();
  if (const int gap = row - any_line(); is_spare(-1, gap)) board.excluded_falling = {gap};
  return board;
}

/// Blocks one square and its images under the group that these symmetries make.
Board with_symmetries(int n, const std::vector<Symmetry>& symmetries) {
  Board board = n;
  board.blocked = {{1, 3}};
  for (std::size_t i = 0; i < board.blocked.size(); ++i) {
    for (const Symmetry symmetry : symmetries) {
      const Square image = symmetry.image(board.blocked[i], n);
      if (std::ranges::count(board.blocked, image) == 0) board.blocked.push_back(image);
    }
  }
  return board;
}

TEST(SplitConditions, SmallBoardsAgreeWithBruteForce) {
  expect_property([] {
    const Board board = pick_board(8);
    const std::optional<OpenBoard> open = OpenBoard::of(board);
    const std::vector<Solution> all = solutions_of(board);
    if (!open) {
      RC_ASSERT(all.empty() || !board.regions.empty());
      return;
    }
    RC_ASSERT(count_by_split(board, kEveryMethod.at(pick(0, 4))) == all.size());
  });
}

TEST(SplitConditions, RandomBoardsAgreeWithThePlainSearchOnEveryInstructionSet) {
  Random random(15);
  for (int n = 9; n <= 32; n += kSanitized ? 3 : 1) {
    // As many open rows on each, so that the large ones try the far diagonals and columns.
    const int open_rows = n <= 12 ? n - (n % 2) : 11 - (n / 28);
    const Board board = random_board(n, n - open_rows, random);
    const Count expected = count_by_search(board);
    EXPECT_GT(expected, 0);
    for_each_vector_target([&] {
      for (const CpuCounter::Tuning tuning : kEveryMethod)
        EXPECT_EQ(count_by_split(board, tuning), expected) << n;
    });
  }
}

TEST(SplitConditions, EveryGroupOfSymmetriesSavesWorkAndKeepsTheCount) {
  const auto counted_units = [](const Plan& plan) {
    std::uint64_t units = 0;
    plan.for_each_strip({0, plan.units()}, plan.units(), [&](const auto& strip, std::uint64_t) {
      units += strip.walk.size() * strip.even_columns.size();
      return true;
    });
    return units;
  };
  for (const int n : {10, 11}) {
    for (std::size_t one = 0; one < kSymmetries.size(); ++one) {
      for (std::size_t other = 0; other <= one; ++other) {
        const Board board = with_symmetries(n, {kSymmetries.at(one), kSymmetries.at(other)});
        const OpenBoard open = OpenBoard::of(board).value();
        EXPECT_EQ(count_by_split(board), count_by_search(board)) << n << one << other;
        EXPECT_LT(counted_units(Plan::with_conditions(open)),
                  counted_units(Plan::every_row_split(open)));
      }
    }
  }
}

TEST(SplitConditions, CountsClassesAsThePlainSearchDoes) {
  const std::vector<std::vector<Symmetry>> groups{
      {}, {kSymmetries[0]}, {kSymmetries[2]}, {kSymmetries[4]}, {kSymmetries[0], kSymmetries[3]}};
  for (const int n : {13, 14}) {
    for (const std::vector<Symmetry>& group : groups) {
      if (kSanitized && n == 14) break;
      const Board board = with_symmetries(n, group);
      const CountResult ours = count(board, {.distinct = true});
      EXPECT_TRUE(n == 13 || is_by_split(ours.statistics));
      EXPECT_EQ(ours.count, count_by_search(board, true));
    }
  }
}

TEST(SplitConditions, FirstRowsAreThePublishedOnes) {
  int checked = 0;
  for (const auto& row : table_in("counts/more.tsv")) {
    if (row[0] != "first-row") continue;
    Board board = std::stoi(row[1]);
    board.queens = {{0, std::stoi(row[2]) - 1}};
    EXPECT_EQ(to_string(count_by_split(board)), row[3]);
    ++checked;
  }
  EXPECT_GT(checked, 40);
}

TEST(SplitConditions, ASquareIsTakenOrNot) {
  const int n = kSanitized ? 15 : 17;
  Board placed = n;
  Board blocked = n;
  placed.queens = blocked.blocked = {{4, 7}};
  EXPECT_EQ(count(placed).count + count(blocked).count, count(n).count);
}

TEST(SplitConditions, OpenBoardsAreSplitAndCrowdedOnesSearched) {
  Board open = 15;
  open.blocked = {{2, 5}};
  EXPECT_TRUE(is_by_split(count(open).statistics));
  EXPECT_TRUE(is_by_split(count_by_square(14).statistics));

  Board crowded = 26;
  for (int square = 0; square < 26 * 26; ++square) {
    if (Random(square).below(100) < 66) crowded.blocked.push_back({square / 26, square % 26});
  }
  const Statistics statistics = count(crowded).statistics;
  EXPECT_GT(statistics.nodes, 1U << 18);
  EXPECT_FALSE(is_by_split(statistics));
}

TEST(SplitConditions, CountsBySquareAgreeWithThePlainSearch) {
  Random random(16);
  std::vector<Board> boards{1,
                            2,
                            5,
                            10,
                            11,
                            with_symmetries(10, {kSymmetries[3]}),
                            with_symmetries(10, {kSymmetries[6]})};
  for (const int n : {9, 10, 11, 16, 21, 31, 32})
    boards.push_back(random_board(n, std::max(n - 11, n % 2), random));
  boards.push_back(random_board(6, 6, random));
  for (const Board& board : boards) {
    Budget budget({.threads = 2});
    const SquareCounts expected = conditions::count_by_square(board, budget).answer;
    const counting::SplitBySquare split(board, OpenBoard::of(board).value());
    for_each_vector_target([&] {
      for (const int head_rows : {CpuCounter::Tuning::kSearch, 2}) {
        const SquareCounts ours = split.count(budget, {.head_rows = head_rows}).answer;
        EXPECT_EQ(ours.total, expected.total) << board.size;
        EXPECT_EQ(ours.counts, expected.counts) << board.size;
      }
    });
  }
}

TEST(SplitConditions, EstimatesHoldTheCountByEitherMethod) {
  Board open = 15;
  open.queens = {{3, 3}};
  Random random(17);
  const Board large = random_board(40, 20, random);
  for (const Board& board : {open, large}) {
    const auto truth = static_cast<double>(count(board).count);
    int held = 0;
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
      const Estimate found = estimate_count(board, {.samples = 60, .seed = seed}).answer;
      EXPECT_EQ(found.units > 0, board.size == 15);
      held += found.count.low <= truth && truth <= found.count.high ? 1 : 0;
      EXPECT_LT(found.count.high, 3 * truth);
    }
    EXPECT_GE(held, 8);
  }
}

}  // namespace
}  // namespace queens::tests
