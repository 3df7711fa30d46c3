#include <gtest/gtest.h>

#include <string>
#include <vector>

#include <queens/read.hpp>
#include <queens/weights.hpp>

#include "base/decimal.hpp"

namespace queens::tests {
namespace {

using Squares = std::vector<Square>;

void expect_board_refused(const auto& read, const std::string& text, std::size_t line,
                          const std::string& cause) {
  try {
    read(text);
    ADD_FAILURE() << "accepted: " << text;
  } catch (const ReadError& error) {
    EXPECT_EQ(error.notice().line, line) << text;
    EXPECT_NE(std::string(error.what()).find(cause), std::string::npos) << text << error.what();
  }
}

Board board_in(const std::string& text) { return read_board(text, {}).board; }

/// In tenths.
std::vector<int> weights_in(const std::string& text) {
  const WeightGrid weights = read_weights(text);
  std::vector<int> tenths;
  tenths.reserve(weights.units.size());
  for (const Decimal::Units units : weights.units) {
    tenths.push_back(static_cast<int>(10 * units / power_of_ten(weights.places)));
  }
  return tenths;
}

TEST(BoardFiles, MarksAloneAreABoard) {
  for (const std::string text :
       {".Q..\n..#.\n....\n#...\n", "0 1 0 0\n0 0 # 0\n0 0 0 0\n# 0 0 0", "0100\n00#0\n0000\n#000",
        "My board\r\n,X,,\r\n,,#,\r\n,,,\r\n#,,,\r\n", "_♛__\n··#·\n----\n#000\n",
        "  a b c d\n4 . Q . .\n3 . . # .\n2 . . . .\n1 # . . .\n",
        "{ 0, 1, 0, 0}{ 0, 0, #, 0}{ 0, 0, 0, 0}{ #, 0, 0, 0}"}) {
    SCOPED_TRACE(text);
    const Board board = board_in(text);
    EXPECT_EQ(board.size, 4);
    EXPECT_EQ(board.queens, (Squares{{0, 1}}));
    EXPECT_EQ(board.blocked, (Squares{{1, 2}, {3, 0}}));
    EXPECT_TRUE(board.regions.empty());
  }
}

TEST(BoardFiles, ExactlyNLabelsAreRegions) {
  for (const std::string text :
       {"AABB\nACCB\nDCCB\nDDDB", "aAbB\nACcb\ndCCB\nDDdB", "Easy\nAABB\nACCB\nDCCB\nDDDB\n",
        "Puzzle 12\n\nA A B B\nA C C B\nD C C B\nD D D B\n\nby a friend\n",
        "4\nPPQQ\nPRRQ\nXRRQ\nXXXQ", "1 1 2 2\n1 3 3 2\n4 3 3 2\n4 4 4 2", "0011\n0221\n3221\n3331",
        "AABB ACCB DCCB DDDB", R"(["AABB","ACCB","DCCB","DDDB"])",
        "[[0,0,1,1],[0,2,2,1],[3,2,2,1],[3,3,3,1]]",
        ";1;2;3;4\n1;A;A;B;B\n2;A;C;C;B\n3;D;C;C;B\n4;D;D;D;B\n",
        "🟥🟥🟦🟦\n🟥🟧🟧🟦\n🟨🟧🟧🟦\n🟨🟨🟨🟦",
        "red,red,blue,blue\nred,green,green,blue\nyellow,green,green,blue\nyellow,yellow,yellow,"
        "blue",
        "+-+-+-+-+\n|A|A|B|B|\n|A|C|C|B|\n|D|C|C|B|\n|D|D|D|B|\n+-+-+-+-+"}) {
    SCOPED_TRACE(text);
    EXPECT_EQ(board_in(text).regions,
              (std::vector{0, 0, 1, 1, 0, 2, 2, 1, 3, 2, 2, 1, 3, 3, 3, 1}));
  }
}

TEST(BoardFiles, EachResearchFormatHasItsOwnBase) {
  for (const std::string text :
       {"letting n = 4\nletting blocks = [[1,2],\n[4,3],\n]",
        "n = 4; m = 2; row = [1,4]; col = [2,3];", "n = 4; row = [1,4]; col = [2..3];",
        "#const n=4. num(1..n). block(1,2;4,3). %* block(2,2).\n *%", "4 2\n0 1\n3 2\n0 0",
        "% blocked\nnum(1).\nnum(2). num(3).\nnum(4).\nblock(1,2).\nblock(4,3).",
        "num(1..4). block(1,2). block(4,3).", R"({"n": 4, "blocks": [[0, 1], [3, 2]]})",
        "language ESSENCE' 1.0\n$ note\nletting n be 4\nletting blocks be [[1, 2], [4, 3]]"}) {
    SCOPED_TRACE(text);
    EXPECT_EQ(board_in(text).size, 4);
    EXPECT_EQ(board_in(text).blocked, (Squares{{0, 1}, {3, 2}}));
  }
  EXPECT_EQ(board_in("letting n = 4\nletting init = [[0, 3]]").queens, (Squares{{0, 3}}));
  const Board board =
      read_board("n = 4\nnumdiags = 3\ndiags = [[1, 1], [1, 0], [5, 1]]", {.diagonals = 2}).board;
  EXPECT_EQ(board.excluded_rising, std::vector{1});
  EXPECT_EQ(board.excluded_falling, std::vector{-2});
}

TEST(BoardFiles, RefusalsNameTheLine) {
  expect_board_refused(board_in, "AABB\nACC\nDCCB\nDDDB", 2, "3 squares");
  expect_board_refused(board_in, "AABB\nACCB\nDCCB\nDDDBB", 4, "5 squares");
  expect_board_refused(board_in, "AABB\nACCB\nCCCB\nCCCB", 1, "3 labels");
  expect_board_refused(board_in, "1 5 2 2\n1 3 3 2\n4 3 3 2\n4 4 4 2", 1, "5 labels");
  expect_board_refused(board_in, ".Q..\n..Z.\n....\n....", 2, "'Z'");
  expect_board_refused(board_in, "2 4 1 3\n3 1 4 2", 2, "second board");
  expect_board_refused(board_in, "letting n = 4\nletting blocks = [[1,2],\n[0,3]]", 3, "off the");
  expect_board_refused(board_in, "{\"n\": 4,\n\"blocks\": [[4, 1]]}", 2, "off the");
  expect_board_refused(board_in, "letting n = 4\nletting blocks = [[1,2,3],[4]]", 2, "pair");
  expect_board_refused(board_in, "letting n = 4\nletting blocks = [[1,2],[3,", 2, "never closed");
  expect_board_refused(board_in, "letting n = 4\nletting walls = [[1,2]]", 2, "'walls'");
  expect_board_refused(board_in, "n = 4;\nm = 3; row = [1]; col = [2];", 2, "m is 3");
  expect_board_refused(board_in, "letting n = 1000000000", 1, "size 1 to");
}

TEST(WeightFiles, PlainTextAndSpreadsheets) {
  for (const std::string text :
       {"1.5 -2 3\n4 5 6\n7 8 1000", "3\n1,5 -2 3\n4 5 6\n7 8 1000",
        "1,5;-2;3\n4;5;6\n7;8;1.000\n;;", "Weights,,\nA,B,C\n1.5,(2),3\n4,5,6\n7,8,\"1,000\"",
        "[[1.5, -2, 3], [4, 5, 6], [7, 8, 1e3]]", ",0,1,2\n0,1.5,-2,3\n1,4,5,6\n2,7,8,1000",
        "3-Queens\n1.5 -2 3\n4 5 6\n7 8 1000\nTotal 12.5 11 1009",
        "n = 3\n$1.50\t-$2.00\t3\n4\t5\t6\n7\t8\t1 000",
        "Who,a,b,c,Total\nr1,1.5,-2,3,2.5\nr2,4,5,6,15\nr3,7,8,1000,1015\nTotal,12.5,11,1009,1032."
        "5",
        "w = np.array([[1.5, -2., 3.],\n [4., 5., 6.],\n [7., 8., 1000.]])",
        "| a | b | c |\n|---|---|---|\n| 1.5 | −2 | 3 |\n| 4 | 5 | 6 |\n| 7 | 8 | 1000 |"}) {
    SCOPED_TRACE(text);
    EXPECT_EQ(weights_in(text), (std::vector{15, -20, 30, 40, 50, 60, 70, 80, 10000}));
  }
  EXPECT_EQ(weights_in("1 2 3\n2 0 0\n3 0 0").size(), 9);
  EXPECT_EQ(weights_in("1\n7"), std::vector{70});
}

TEST(WeightFiles, RefusalsNameTheLine) {
  expect_board_refused(weights_in, "1 2 3\n4 5\n7 8 9", 2, "2 squares");
  expect_board_refused(weights_in, "1 5 3\n4 x 6\n7 8 9", 2, "'x' is not a number");
  expect_board_refused(weights_in, "1,5,3\n4,,6\n7,8,9", 2, "empty cell");
  expect_board_refused(weights_in, "1 5 3\n4 5 6", 2, "must be square");
  expect_board_refused(weights_in, "4\n1 5 3\n4 5 6\n7 8 9", 2, "stated size is 4");
  expect_board_refused(weights_in, "1;2\n3.000;4", 2, "decimal");
  expect_board_refused(weights_in, "1.5;2\n3,5;4", 2, "decimal");
  expect_board_refused(weights_in, "1e25 2\n1e-25 4", 1, "30 digits");
}

}  // namespace
}  // namespace queens::tests
