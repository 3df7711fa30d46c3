#include <gtest/gtest.h>

#include <stdexcept>
#include <stop_token>
#include <string>
#include <vector>

#include <queens/by_square.hpp>
#include <queens/json.hpp>
#include <queens/read.hpp>

#include "tests/support/boards.hpp"
#include "tests/support/data.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/property.hpp"

namespace queens::tests {
namespace {

std::vector<Count> queens_on_each_square(int n, const std::vector<Solution>& solutions) {
  std::vector<Count> counts(n * n);
  for (const Solution& solution : solutions) {
    for (int row = 0; row < n; ++row) ++counts[(row * n) + solution[row]];
  }
  return counts;
}

TEST(BySquare, RandomBoardsAgreeWithBruteForce) {
  expect_property([] {
    const Board board = pick_board(8);
    const std::vector<Solution> all = solutions_of(board);
    const Result<SquareCounts> ours = count_by_square(board);
    RC_ASSERT(ours.finished && ours.answer.size == board.size);
    RC_ASSERT(ours.answer.total == all.size());
    RC_ASSERT(ours.answer.counts == queens_on_each_square(board.size, all));
  });
}

TEST(BySquare, LargerBoardsAgreeWithTheirListsOnAnyThreads) {
  Board crowded = 13;
  crowded.queens = {{2, 5}};
  crowded.blocked = {{0, 0}, {7, 3}};
  crowded.excluded_rising = {15};
  for (const Board& board : {Board(11), crowded}) {
    std::vector<Solution> all;
    list(board, [&](const Solution& one) { all.push_back(one); });
    ASSERT_FALSE(all.empty());
    for (const unsigned threads : {1, 3}) {
      const SquareCounts ours = count_by_square(board, {.limits = {.threads = threads}}).answer;
      EXPECT_EQ(ours.total, all.size());
      EXPECT_EQ(ours.counts, queens_on_each_square(board.size, all));
    }
  }
}

TEST(BySquare, FirstRowsAreThePublishedOnes) {
  SquareCounts ours;
  for (const auto& row : table_in("counts/more.tsv")) {
    if (row[0] != "first-row") continue;
    const int n = std::stoi(row[1]);
    if (n != ours.size) ours = count_by_square(n).answer;
    EXPECT_EQ(to_string(ours.at({0, std::stoi(row[2]) - 1})), row[3]) << n;
  }
  EXPECT_EQ(ours.size, 12);
}

TEST(BySquare, StopsWhenAsked) {
  std::stop_source source;
  const Limits limits{
      .threads = 2, .stop = source.get_token(), .poll = [&] { source.request_stop(); }};
  EXPECT_FALSE(count_by_square(24, {limits}).finished);
}

TEST(BySquare, RefusesBoardsPastItsLimits) {
  Board large = BySquareOptions::kMaxSize + 1;
  large.queens = {{0, 0}};
  EXPECT_THROW(count_by_square(large), std::invalid_argument);
  EXPECT_THROW(count_by_square(33), std::invalid_argument);
  EXPECT_THROW(count_by_square(0), std::invalid_argument);
}

TEST(BySquare, WritersKeepEveryDigit) {
  const Count huge = Count{1} << 64;
  const SquareCounts counts{.size = 2, .total = huge + 1, .counts = {huge, 1, 1, huge}};
  EXPECT_EQ(square_counts_to_text(counts), "18446744073709551616 1\n1 18446744073709551616\n");
  EXPECT_EQ(square_counts_to_json(counts),
            R"({"n":2,"count":"18446744073709551617","by_square":)"
            R"([["18446744073709551616","1"],["1","18446744073709551616"]]})");
  EXPECT_NE(square_counts_to_svg(counts, board_of_size(2)).find(">18446744073709551616<"),
            std::string::npos);
}

TEST(BySquare, WritersRefuseCountsThatDoNotFit) {
  const SquareCounts too_few{.size = 2, .total = 1, .counts = {1, 0, 0}};
  EXPECT_THROW(square_counts_to_text(too_few), std::invalid_argument);
  EXPECT_THROW(square_counts_to_json(too_few), std::invalid_argument);
  EXPECT_THROW(square_counts_to_svg(too_few, board_of_size(2)), std::invalid_argument);
  EXPECT_THROW(square_counts_to_svg(count_by_square(4).answer, board_of_size(5)),
               std::invalid_argument);
}

}  // namespace
}  // namespace queens::tests
