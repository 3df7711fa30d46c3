#include <gtest/gtest.h>

#include <algorithm>
#include <string>
#include <vector>

#include <queens/queens.hpp>
#include <queens/read.hpp>
#include <queens/write.hpp>

#include "queens/formats/write/regions.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/property.hpp"

namespace queens::tests {
namespace {

using namespace std::string_literals;

std::string written(Format format, const std::vector<Solution>& solutions, int base = 1) {
  std::string text;
  const Board board = static_cast<int>(solutions.front().size());
  SolutionWriter writer(board, [&](std::string_view block) { text += block; }, {format, base});
  for (const Solution& solution : solutions) writer.write(solution);
  writer.finish();
  return text;
}

std::vector<Placement> read(const std::string& text, const ReadOptions& options = {}) {
  std::vector<Placement> placements;
  const auto keep = [&](const Placement& placement) {
    std::ranges::sort(placements.emplace_back(placement).queens);
  };
  read_placements(text, keep, options);
  return placements;
}

void expect_solutions(const std::string& text, const std::vector<Solution>& solutions) {
  SCOPED_TRACE(text.substr(0, 300));
  std::vector<Placement> placements;
  ASSERT_NO_THROW(placements = read(text));
  ASSERT_EQ(placements.size(), solutions.size());
  for (std::size_t i = 0; i < placements.size(); ++i) {
    EXPECT_EQ(placements[i].board.size, solutions[i].size());
    EXPECT_EQ(placements[i].queens, squares_of(solutions[i]));
  }
}

void expect_refusal(const std::string& text, std::size_t line, const std::string& cause,
                    const ReadOptions& options = {}) {
  try {
    read(text, options);
    ADD_FAILURE() << "accepted: " << text;
  } catch (const ReadError& error) {
    EXPECT_EQ(error.notice().line, line) << text;
    EXPECT_NE(std::string(error.what()).find(cause), std::string::npos) << error.what();
  }
}

TEST(Formats, EachIsWrittenAsDocumented) {
  const std::vector<Solution> first{{1, 3, 0, 2}};
  EXPECT_EQ(written(Format::board, first), ".Q..\n...Q\nQ...\n..Q.\n");
  EXPECT_EQ(written(Format::columns, first), "2 4 1 3\n");
  EXPECT_EQ(written(Format::columns, first, 0), "1 3 0 2\n");
  EXPECT_EQ(written(Format::rows, first), "[3,1,4,2]\n");
  EXPECT_EQ(written(Format::coords, first), "(1,2) (2,4) (3,1) (4,3)\n");
  EXPECT_EQ(written(Format::chess, first), "b4 d3 a2 c1\n");
  EXPECT_EQ(written(Format::matrix, first), "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n");
  EXPECT_EQ(written(Format::json, first, 0), "{\"n\":4,\"columns\":[2,4,1,3]}\n");
  EXPECT_EQ(written(Format::fen, first), "1Q2/3Q/Q3/2Q1 w - - 0 1\n");
}

TEST(Formats, WhatIsWrittenReadsBack) {
  for (const FormatInfo& info : kFormats) {
    if (info.format == Format::svg) continue;
    for (const int base : {0, 1}) {
      for (const int n : {1, 4, 5, 6, 8, 10}) {
        expect_solutions(written(info.format, all_solutions(n), base), all_solutions(n));
      }
      for (const int n : {4, 10, 11, 17, 18, 24, 26, 27, 101, 1000}) {
        if (n > info.max_size || (n == 1000 && (base == 0 || kSanitized))) continue;
        const std::vector<Solution> one{solve(n, {.seed = 1}).solution.value()};
        expect_solutions(written(info.format, one, base), one);
      }
    }
  }
}

TEST(Formats, ReadsASolutionAsPeopleWriteIt) {
  for (const std::string& text : std::vector<std::string>{
           "\xef\xbb\xbf.Q..\r\n...Q\r\nQ...\r\n..Q.",
           ".q..\r...q\rq...\r..q.\r",
           "8-Queens, made smaller\n\n. ♛ . .\n. . . ♛\n♕ . . .\n· · ♛ ·\n",
           "· X · ·\n· · · X\nX · · ·\n· · X ·\n",
           "OXOO\nOOOX\nXOOO\nOOXO\n",
           "- * - -\n- - - *\n* - - -\n- - * -\n**********\n",
           "[\n [\n  0,\n  1,\n  0,\n  0\n ],\n [0, 0, 0, 1],\n [1, 0, 0, 0],\n [0, 0, 1, 0]\n]",
           "□■□□\n□□□■\n■□□□\n□□■□",
           "{0: 1, 1: 3, 2: 0, 3: 2}",
           "q(1,2).\nq(2,4).\nq(3,1).\nq(4,3).",
           "２，４，１，３",
           "2413\n1",
           "1\n2 4 1 3",
           "[1] 2 4 1 3",
           "2 4 1 3 (valid)\n>>> ",
           "[1/2,2/4,3/1,4/3]",
           ";1;;\n;;;1\n1;;;\n;;1;\n",
           "4 x 4\n.Q..\n...Q\nQ...\n..Q.",
           "#1: 2 4 1 3",
           "row = [3, 1, 4, 2];\n----------\n==========",
           "Qs = [3, 1, 4, 2] ;\nfalse.",
           "array([3, 1, 4, 2], dtype=int)",
           "-R--\n---R\nR---\n--R-\n",
           "_ Q _ _ \n\n_ _ _ Q \n\nQ _ _ _ \n\n_ _ Q _ \n\n",
           "0100\n0001\n1000\n0010\n",
           "4\n0100\n0001\n1000\n0010\n",
           "{ 0, 1, 0, 0}{ 0, 0, 0, 1}{ 1, 0, 0, 0}{ 0, 0, 1, 0}",
           "array([[0., 1., 0., 0.],\n  [0., 0., 0., 1.],\n  [1., 0., 0., 0.],\n  [0., 0., 1., "
           "0.]])",
           "[\n [\".Q..\",  // Solution 1\n  \"...Q\",\n  \"Q...\",\n  \"..Q.\"]\n]",
           "Output: [[“.Q..”,“...Q”,“Q...”,“..Q.”]]",
           "[[.Q.., ...Q, Q..., ..Q.]]",
           "['.', 'Q', '.', '.']\n['.', '.', '.', 'Q']\n['Q', '.', '.', '.']\n['.', '.', 'Q', '.']",
           ",Q,,\n,,,Q\nQ,,,\n,,Q,\n",
           "My board;;;\n;;;\n;Q;;\n;;;Q\nQ;;;\n;;Q;\n",
           "\tQ\t\t\n\t\t\tQ\nQ\t\t\t\n\t\tQ\t\n",
           "0\t1\t0\t0\t\n0\t0\t0\t1\t\n1\t0\t0\t0\t\n0\t0\t1\t0\t\n",
           "sep=;\n\"0\";\"1\";\"0\";\"0\"\n0;0;0;1\n1;0;0;0\n0;0;1;0\n;;;\n",
           ",0,1,2,3\n0,0,1,0,0\n1,0,0,0,1\n2,1,0,0,0\n3,0,0,1,0\n",
           "4 . Q . .\n3 . . . Q\n2 Q . . .\n1 . . Q .\n  a b c d\n",
           "  1 2 3 4\n1 . Q . . 1\n2 . . . Q 2\n3 Q . . . 3\n4 . . Q . 4\n",
           "4 .Q..\n3 ...Q\n2 Q...\n1 ..Q.\n  abcd\n",
           "┌─┬─┬─┬─┐\n│ │♛│ │ │\n│ │ │ │♛│\n├─┼─┼─┼─┤\n│♛│ │ │ │\n│ │ │♛│ │\n└─┴─┴─┴─┘",
           "---------\n| |Q| | |\n---------\n| | | |Q|\n|Q| | | |\n| | |Q| |\n---------\n",
           "_________\n|_|Q|_|_|\n|_|_|_|Q|\n|Q|_|_|_|\n|_|_|Q|_|\n",
           "[ ][Q][ ][ ]\n[ ][ ][ ][Q]\n[Q][ ][ ][ ]\n[ ][ ][Q][ ]\n",
           "```text\n.\x1b[1;31mQ\x1b[0m..\n...Q\nQ...\n..Q.\n```\n",
           "Solution 1: 2, 4, 1, 3\nTotal solutions: 1\n",
           "# from my program\n2;4;1;3 # the first\n",
           "n = 4\n1 3 0 2\n",
           "2.000000e+00 4.000000e+00 1.000000e+00 3.000000e+00\n",
           ",Q,,,\n,,,Q,\nQ,,,,\n,,Q,,\n,,,,\n,,,,\n",
           "2\n4\n1\n3\n",
           "[2, 0, 3,\n 1]",
           "Queens\n------\n.Q..\n...Q\nQ...\n..Q.\n----\n",
           "[[3 1 4 2 ] ]",
           "1,2 2,4 3,1 4,3",
           "row,column\n0,1\n1,3\n2,0\n3,2\n",
           "[(0, 1), (1, 3), (2, 0), (3, 2)]",
           "[[1,2],\n [2,4],\n [3,1],\n [4,3]]",
           "A2, Qb4, c1, ♛d3",
           "[\n {\n  \"Columns\": [2, 4, 1, 3],\n  \"n\": 4,\n  \"by\": \"}\"\n }\n]\n",
           "1q2/3q/q3/2q1",
       }) {
    expect_solutions(text, {{1, 3, 0, 2}});
  }
}

TEST(Formats, WorksOutWhereAListCountsFrom) {
  EXPECT_EQ(read("1 3 0 2").at(0).numbering, Numbering::from_0);
  EXPECT_EQ(read("2 4 1 3", {.base = 0}).at(0).numbering, Numbering::from_1);
  EXPECT_EQ(read("1 1 2 3").at(0).numbering, Numbering::assumed_from_1);
  EXPECT_EQ(read("1 3 0 2\n1 1 2 3").at(1).numbering, Numbering::from_0);
  const Placement short_list = read("1 3", {.size = 8, .base = 0}).at(0);
  EXPECT_EQ(short_list.board.size, 8);
  EXPECT_EQ(short_list.queens, squares_of({1, 3}));
}

TEST(Formats, RefusesDamageWithItsLine) {
  expect_refusal("", 0, "no board");
  expect_refusal("Just words\n", 0, "no board");
  expect_refusal(
      "\x7f"
      "ELF\0\0"s,
      0, "not a text file");
  expect_refusal(".Q..\n..Q\nQ...\n..Q.\n", 2, "has 3 squares");
  expect_refusal(".Q..\n...Q\nQ...\n", 3, "ends after 3 rows");
  expect_refusal(".Q..\n...Q\nQ.Z.\n..Q.\n", 3, "'Z'");
  expect_refusal("\xb7 X", 0, "encoding");
  expect_refusal("0 1 0 0\n0 0 0 1\n2 0 0 0\n0 0 1 0\n", 3, "other than 0 or 1");
  expect_refusal("2 4 1 3\n2 4 one 3\n", 2, "'one'");
  expect_refusal("2 4 1 3\n2 4 -2 3\n", 2, "off the");
  expect_refusal("2,4,1,3\n#N/A,4,1,3\n#DIV/0!,4,1,3", 2, "'#N/A'");
  expect_refusal("2,4,1,3\n#DIV/0!,4,1,3", 2, "'#DIV/0!'");
  expect_refusal("2 4 1.5 3\n", 1, "'1.5'");
  expect_refusal("2 4 1 5\n", 1, "off the 4 x 4 board");
  expect_refusal("0 4 1 3\n", 1, "counts from 0");
  expect_refusal("2 4 1 3\n", 1, "only 3 rows", {.size = 3});
  expect_refusal("[2,4,1,3\n", 1, "never closed");
  expect_refusal("(1,2) (2,4,5)\n", 1, "a row and a column");
  expect_refusal("b4 z9", 1, "off the 8 x 8 board", {.size = 8});
  expect_refusal("1Q2/3K/Q3/2Q1", 1, "other than a queen");
  expect_refusal("1Q2/3Q1/Q3/2Q1", 1, "rank 3 has 5");
  expect_refusal("{\"n\":4,\n\"columns\":[2,4,,3]}", 2, "malformed");
  expect_refusal(R"({"n":4,"columns":[1,3,0,2]})", 1, "from 1 to 4");
  expect_refusal("2 4 \x1b]0;x\a 3", 1, "\\x1b");
}

TEST(Regions, GetTheirOwnColoursAndSymbols) {
  const Notation coloured{.size = 4, .region_names = {"blue", "black", "B", "#102030"}};
  EXPECT_EQ(region_colours(coloured)[3], 0x102030);
  EXPECT_EQ(ink_on(region_colours(coloured)[1]), 0xffffff);
  EXPECT_EQ(region_symbols(coloured), (std::vector<std::string>{"L", "A", "B", "C"}));
  const std::string letters = "AABB\nACCB\nDCCB\nDDDB\n";
  EXPECT_EQ(regions_to_text(read_board(letters).board), letters);
}

TEST(JsonArray, HoldsAnyNumberOfSolutions) {
  std::string text;
  const Output append = [&](std::string_view piece) { text += piece; };
  const WriteOptions options{.format = Format::json, .json_array = true};
  SolutionWriter(3, append, options).finish();
  EXPECT_EQ(text, "[]\n");
  text.clear();
  SolutionWriter writer(4, append, options);
  list(4, [&](const Solution& solution) { writer.write(solution); });
  writer.finish();
  EXPECT_EQ(text, "[\n{\"n\":4,\"columns\":[2,4,1,3]},\n{\"n\":4,\"columns\":[3,1,4,2]}\n]\n");
}

}  // namespace
}  // namespace queens::tests
