#include <gtest/gtest.h>

#include <string>
#include <vector>

#include <queens/read.hpp>

#include "tests/unit/reading/typing.hpp"

namespace queens::tests {
namespace {

using Squares = std::vector<Square>;

Board board_in(const std::string& text) { return read_board(text, {}).board; }

TEST(BoardFiles, MarksAloneAreABoard) {
  for (const std::string text :
       {".Q..\n..#.\n....\n#...\n", "0 1 0 0\n0 0 # 0\n0 0 0 0\n# 0 0 0", "0100\n00#0\n0000\n#000",
        "My board\r\n,Q,,\r\n,,#,\r\n,,,\r\n#,,,\r\n", "_♛__\n··#·\n----\n#000\n",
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
        "grid = [\n[\n1,\n1,\n2,\n2\n],\n[1, 3, 3, 2],\n[4, 3, 3, 2],\n[\n4,\n4,\n4,\n2\n]\n]",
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
  expect_refused_at(board_in, "AABB\nACC\nDCCB\nDDDB", 2, "3 squares");
  expect_refused_at(board_in, "AABB\nACCB\nDCCB\nDDDBB", 4, "5 squares");
  expect_refused_at(board_in, "AABB\nACCB\nCCCB\nCCCB", 1, "3 labels");
  expect_refused_at(board_in, "1 5 2 2\n1 3 3 2\n4 3 3 2\n4 4 4 2", 1, "5 labels");
  expect_refused_at(board_in, ".Q..\n..Z.\n....\n....", 2, "'Z'");
  expect_refused_at(board_in, "2 4 1 3\n3 1 4 2", 2, "second board");
  expect_refused_at(board_in, "letting n = 4\nletting blocks = [[1,2],\n[0,3]]", 3, "off the");
  expect_refused_at(board_in, "{\"n\": 4,\n\"blocks\": [[4, 1]]}", 2, "off the");
  expect_refused_at(board_in, "letting n = 4\nletting blocks = [[1,2,3],[4]]", 2, "pair");
  expect_refused_at(board_in, "letting n = 4\nletting blocks = [[1,2],[3,", 2, "never closed");
  expect_refused_at(board_in, "letting n = 4\nletting walls = [[1,2]]", 2, "'walls'");
  expect_refused_at(board_in, "n = 4;\nm = 3; row = [1]; col = [2];", 2, "m is 3");
  expect_refused_at(board_in, "letting n = 1000000000", 1, "size 1 to");
}

}  // namespace
}  // namespace queens::tests
