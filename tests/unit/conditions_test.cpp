#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include <backtrack/backtrack.hpp>
#include <queens/queens.hpp>
#include <queens/reasons.hpp>

#include "base/random.hpp"
#include "queens/search/conditions/models.hpp"
#include "tests/support/boards.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/property.hpp"
#include "tests/support/targets.hpp"

namespace queens::tests {
namespace {

std::vector<Solution> listed_for(const Board& board, const ListOptions& options = {}) {
  std::vector<Solution> all;
  list(board, [&](const Solution& solution) { all.push_back(solution); }, options);
  return all;
}

TEST(Conditions, EveryQuestionAgreesWithBruteForce) {
  expect_property([] {
    const Board board = pick_board(8);
    const std::vector<Solution> all = solutions_of(board);
    RC_ASSERT(listed_for(board) == all);
    RC_ASSERT(static_cast<std::size_t>(count(board).count) == all.size());
    const std::size_t limit = pick(1, 5);
    RC_ASSERT(listed_for(board, {.limit = limit}) ==
              std::vector(all.begin(), all.begin() + std::min(limit, all.size())));
    for (const SolveResult& one : {solve(board), solve(board, {.seed = limit})}) {
      RC_ASSERT(one.finished);
      const bool right =
          one.solution ? std::ranges::binary_search(all, *one.solution) : all.empty();
      RC_ASSERT(right);
    }
    RC_ASSERT(!find_obstacle(board) || all.empty());
  });
}

TEST(Conditions, TheCheckerAgreesWithBruteForce) {
  expect_property([] {
    const Board board = pick_board(6);
    Board loose = board;
    loose.queens = loose.blocked = {};
    loose.regions.assign(board.size * board.size, 0);
    for (int i = 0; i < board.size * board.size; ++i) loose.regions[i] = i / board.size;
    const std::vector<Solution> all = solutions_of(board);
    for (const Solution& each : solutions_of(loose)) {
      RC_ASSERT(check(board, squares_of(each)).solved == std::ranges::binary_search(all, each));
    }
  });
}

TEST(Conditions, DistinctKeepsTheFirstOfEachClass) {
  expect_property([] {
    const Board board = pick_board(7);
    const std::vector<Solution> all = solutions_of(board);
    std::set<Solution> firsts;
    for (const Solution& solution : all) {
      Solution first = solution;
      for (const Solution& image : images_within(board, solution)) {
        RC_ASSERT(std::ranges::binary_search(all, image));
        first = std::min(first, image);
      }
      firsts.insert(first);
    }
    RC_ASSERT(listed_for(board, {.distinct = true}) == std::vector(firsts.begin(), firsts.end()));
    RC_ASSERT(static_cast<std::size_t>(count(board, {.distinct = true}).count) == firsts.size());
  });
}

TEST(Conditions, ACentralQueenKeepsAllEightSymmetries) {
  Board board = 5;
  board.queens = {{2, 2}};
  EXPECT_EQ(count(board).count, 2);
  EXPECT_EQ(count(board, {.distinct = true}).count, 1);
}

/// A few free squares in each row, and `longest` in the first.
Board sparse_board(int n, int longest) {
  Random random(n);
  const Solution planted = solve(n, {.seed = 1}).solution.value();
  Board board = n;
  for (int row = 0; row < n; ++row) {
    for (int column = row == 0 ? longest : 0; column < n; ++column) {
      if (column != planted[row] && random.below(n) > 3) board.blocked.push_back({row, column});
    }
  }
  return board;
}

TEST(Conditions, BothModelsAgreeOnEveryLaneWidthAndTarget) {
  for (const int longest : {12, 15, 16, 31, 32, 36}) {
    Budget budget;
    const conditions::Cover cover = conditions::cover_of(sparse_board(36, longest), budget).value();
    const std::uint64_t expected = backtrack::count(conditions::CounterModel(cover)).count;
    EXPECT_GT(expected, 0);
    for_each_vector_target([&] {
      EXPECT_EQ(backtrack::count(conditions::LaneModel::make(cover).value()).count, expected);
    });
  }
}

TEST(Conditions, ListsInOrderPastWhatIsHeldAtOnce) {
  Board board = 13;
  board.blocked = {{6, 6}};
  std::vector<Solution> expected = listed_for(13);
  std::erase_if(expected, [](const Solution& columns) { return columns[6] == 6; });
  EXPECT_TRUE(listed_for(board) == expected);
}

// Blocks of 4 x 4 stand along the diagonal, and each row is a region. Forty have two solutions
// each, which a search tries first, in every combination. The last has more free squares and no
// solution.
TEST(Conditions, ClauseLearningFindsAHiddenContradiction) {
  Board board = 4 * 41;
  for (int i = 0; i < board.size * board.size; ++i) {
    const int row = i / board.size;
    const int column = i % board.size;
    const bool outer_row = row % 4 == 0 || row % 4 == 3;
    const bool outer_column = column % 4 == 0 || column % 4 == 3;
    const bool open = row >= 160 ? column != (row ^ 1) : outer_row != outer_column;
    if (!open || row / 4 != column / 4) board.blocked.push_back({row, column});
    board.regions.push_back(row);
  }
  const SolveResult result = solve(board);
  EXPECT_TRUE(result.finished && !result.solution);
  EXPECT_EQ(result.statistics.method, "clause learning");
}

TEST(Conditions, FinishesAHugeBoard) {
  Board board = 100'000;
  const Solution other = solve(board, {.seed = 5}).solution.value();
  for (int row = 0; row < board.size; row += 100) board.queens.push_back({row, other[row]});
  EXPECT_TRUE(check(board, squares_of(solve(board).solution.value())).solved);
}

TEST(Conditions, RefusesWhatIsOffTheBoard) {
  const auto refused = [](auto change) {
    Board board = 4;
    change(board);
    EXPECT_THROW(solve(board), std::invalid_argument);
  };
  refused([](Board& board) { board.queens = {{4, 0}}; });
  refused([](Board& board) { board.blocked = {{0, -1}}; });
  refused([](Board& board) { board.excluded_rising = {7}; });
  refused([](Board& board) { board.excluded_falling = {-4}; });
  refused([](Board& board) { board.regions = {0, 1, 2, 3}; });
  refused([](Board& board) { board.regions.assign(16, 4); });
}

TEST(Best, AgreesWithBruteForce) {
  expect_property([] {
    const Board board = pick(0, 1) == 0 ? pick_board(8) : Board(pick(4, 9));
    const std::int64_t spread =
        std::vector<std::int64_t>{1, 100, 1'000'000'000'000'000}[pick(0, 2)];
    Random random(pick(0, 1 << 30));
    Weights weights(board.size * board.size);
    const bool near_ties = pick(0, 1) == 0 && spread > 1;
    for (std::int64_t& weight : weights) {
      weight = near_ties ? (random.below(2) * (spread - 2)) + random.below(3)
                         : random.below((2 * spread) + 1) - spread;
    }
    std::set<std::int64_t> sums;
    for (const Solution& columns : solutions_of(board)) {
      std::int64_t sum = 0;
      for (int row = 0; row < board.size; ++row) sum += weights[(row * board.size) + columns[row]];
      sums.insert(sum);
    }
    const BestResult most = best(board, weights);
    const BestResult least = best(board, weights, {.minimise = true});
    RC_ASSERT(most.finished && least.finished && most.solution.has_value() == !sums.empty());
    if (sums.empty()) return;
    RC_ASSERT(most.sum == *sums.rbegin() && most.bound == most.sum);
    RC_ASSERT(least.sum == *sums.begin() && least.bound == least.sum);
  });
}

}  // namespace
}  // namespace queens::tests
