#include <gtest/gtest.h>

#include <algorithm>
#include <stdexcept>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include <queens/queens.hpp>

#include "tests/support/boards.hpp"
#include "tests/support/data.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/property.hpp"
#include "tests/support/targets.hpp"

namespace queens::tests {
namespace {

bool is_unchanged_by(Turn turn, const Solution& columns) {
  const int last = static_cast<int>(columns.size()) - 1;
  for (int row = 0; row <= last; ++row) {
    const bool has_image = turn == Turn::half ? columns[last - row] == last - columns[row]
                                              : columns[columns[row]] == last - row;
    if (!has_image) return false;
  }
  return true;
}

Count unchanged_among(const std::vector<Solution>& solutions, Turn turn) {
  return std::ranges::count_if(solutions,
                               [&](const Solution& one) { return is_unchanged_by(turn, one); });
}

Count counted_with(Turn turn, const Board& board, unsigned threads = 2) {
  const CountResult result = count(board, {.limits = {.threads = threads}, .symmetry = turn});
  EXPECT_TRUE(result.finished);
  return result.count;
}

TEST(Symmetric, EmptyBoardsAgreeWithBruteForce) {
  for (int n = 1; n <= 11; ++n) {
    for (const Turn turn : {Turn::half, Turn::quarter})
      EXPECT_EQ(counted_with(turn, n), unchanged_among(all_solutions(n), turn)) << n;
  }
}

TEST(Symmetric, HalfTurnsAreThePublishedOnesOnEveryTarget) {
  for (const auto& row : table_in("counts/known.tsv")) {
    const int n = std::stoi(row[0]);
    const auto expect_known = [&] {
      EXPECT_EQ(to_string(counted_with(Turn::half, n, 1 + (n % 3))), row[3]) << n;
    };
    if (n <= (kSanitized ? 19 : 23)) {
      for_each_vector_target(expect_known);
    } else if (n <= (kSanitized ? 22 : 27)) {
      expect_known();
    }
  }
}

TEST(Symmetric, QuarterTurnsAreThePublishedOnes) {
  for (const auto& row : table_in("counts/known.tsv"))
    EXPECT_EQ(to_string(counted_with(Turn::quarter, std::stoi(row[0]))), row[4]) << row[0];
  int largest = 0;
  for (const auto& row : table_in("counts/more.tsv")) {
    if (row[0] != "quarter-turn") continue;
    largest = std::stoi(row[1]);
    EXPECT_EQ(to_string(counted_with(Turn::quarter, largest)), row[3]) << largest;
  }
  EXPECT_EQ(largest, 41);
}

TEST(Symmetric, BoardsWithConditionsAgreeWithBruteForce) {
  expect_property([] {
    const Board board = pick_board(9);
    const std::vector<Solution> all = solutions_of(board);
    for (const Turn turn : {Turn::half, Turn::quarter})
      RC_ASSERT(counted_with(turn, board) == unchanged_among(all, turn));
  });
}

// Few random boards have a symmetric solution, so here each condition cuts into some that do.
TEST(Symmetric, EachSingleConditionAgreesWithAFilteredList) {
  for (const int n : {12, 13}) {
    std::vector<Solution> symmetric;
    list(n, [&](const Solution& one) {
      if (is_unchanged_by(Turn::half, one)) symmetric.push_back(one);
    });
    for (int i = 0; i < n * n; i += 5) {
      const Square square{i / n, i % n};
      std::vector<Board> boards(4, n);
      boards[0].queens = {square};
      boards[1].blocked = {square};
      boards[2].excluded_rising = {square.row + square.column};
      boards[3].excluded_falling = {square.row - square.column};
      for (const Board& board : boards) {
        std::vector<Solution> left = symmetric;
        std::erase_if(left,
                      [&](const Solution& one) { return !check(board, squares_of(one)).solved; });
        for (const Turn turn : {Turn::half, Turn::quarter})
          EXPECT_EQ(counted_with(turn, board), unchanged_among(left, turn)) << n << ' ' << i;
      }
    }
  }
}

TEST(Symmetric, ALongSearchWithConditionsAgreesWithTheEmptyBoard) {
  Board board = kSanitized ? 17 : 21;
  board.blocked = {{0, 0}};  // A queen there would attack her own image anyway.
  EXPECT_EQ(counted_with(Turn::half, board), counted_with(Turn::half, board.size));
}

TEST(Symmetric, StopsWhenAsked) {
  for (const auto& [turn, n] : {std::pair(Turn::half, 32), std::pair(Turn::quarter, 64)}) {
    std::stop_source source;
    const Limits limits{
        .threads = 2, .stop = source.get_token(), .poll = [&] { source.request_stop(); }};
    const CountResult result = count(n, {.limits = limits, .symmetry = turn});
    EXPECT_FALSE(result.finished);
    EXPECT_LT(result.share_done, 1);
  }
}

TEST(Symmetric, RefusesWhatItCannotCount) {
  EXPECT_THROW(count(0, {.symmetry = Turn::half}), std::invalid_argument);
  EXPECT_THROW(count(33, {.symmetry = Turn::half}), std::invalid_argument);
  EXPECT_THROW(count(65, {.symmetry = Turn::quarter}), std::invalid_argument);
  EXPECT_THROW(count(8, {.distinct = true, .symmetry = Turn::half}), std::invalid_argument);
  EXPECT_THROW(count(8, {.row_split = 3, .symmetry = Turn::half}), std::invalid_argument);
  EXPECT_THROW(count(8, {.device = Device::gpu, .symmetry = Turn::half}), std::invalid_argument);
}

}  // namespace
}  // namespace queens::tests
