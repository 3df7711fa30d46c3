// Each classic problem against a brute force of its own.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "classics/colouring/colouring.hpp"
#include "classics/colouring/decider.hpp"
#include "classics/common/checkers.hpp"
#include "classics/knight/knight.hpp"
#include "classics/maze/maze.hpp"
#include "classics/subset/subset.hpp"
#include "tests/support/property.hpp"

namespace queens::tests {
namespace {

using namespace classics;

const Stop never;  // NOLINT(bugprone-throwing-static-initialization)

template <class Answer>
Visitor<Answer> into(std::vector<Answer>& all) {
  return [&all](const Answer& answer) {
    all.push_back(answer);
    return true;
  };
}

template <class Answer>
std::vector<Answer> sorted(std::vector<Answer> all) {
  std::ranges::sort(all);
  return all;
}

void colour_all(const Graph& graph, int colours, Colouring& so_far, std::vector<Colouring>& all) {
  const int vertex = static_cast<int>(so_far.size());
  if (so_far.size() == graph.size()) return all.push_back(so_far);
  for (int colour = 0; colour < colours; ++colour) {
    if (std::ranges::any_of(graph[vertex],
                            [&](int other) { return other < vertex && so_far[other] == colour; }))
      continue;
    so_far.push_back(colour);
    colour_all(graph, colours, so_far, all);
    so_far.pop_back();
  }
}

TEST(Colouring, AgreesWithBruteForce) {
  expect_property([] {
    const int n = pick(1, 8);
    std::vector<std::pair<int, int>> edges(pick(n / 2, 4 * n));
    for (auto& edge : edges) edge = {pick(0, n - 1), pick(0, n - 1)};
    const Graph graph = graph_of(n, edges);
    Effort effort{never};
    const int fewest =
        colouring::colours_in(colouring::best(graph, std::nullopt, effort).answer.value());
    for (const int colours : {fewest - 1, fewest, 3}) {
      if (colours == 0) continue;
      Colouring none;
      std::vector<Colouring> all;
      std::vector<Colouring> listed;
      colour_all(graph, colours, none, all);
      RC_ASSERT(all.empty() == (colours < fewest));
      RC_ASSERT(colouring::list(graph, colours, effort, into(listed)));
      RC_ASSERT(sorted(listed) == all);
      RC_ASSERT(colouring::count(graph, colours, effort).value() == std::to_string(all.size()));
      const Found<Colouring> decided = colouring::Decider(graph, colours).work(1, effort);
      RC_ASSERT(decided.finished && decided.answer.has_value() == !all.empty());
      if (decided.answer) certify(graph, colours, *decided.answer);
    }
  });
}

TEST(Colouring, StopsEvenWhereAGreedyPassWouldDo) {
  std::vector<std::pair<int, int>> path(10'000);
  for (int i = 0; auto& edge : path) {
    edge = {i, i + 1};
    ++i;
  }
  const Graph graph = graph_of(10'001, path);
  Stop stop;
  stop.request();
  Effort effort{stop};
  EXPECT_FALSE(colouring::solve(graph, 2, effort).finished);
  EXPECT_FALSE(colouring::best(graph, std::nullopt, effort).finished);
  EXPECT_FALSE(colouring::list(graph, 2, effort, [](const Colouring&) { return true; }));
  EXPECT_FALSE(colouring::count(graph, 2, effort));
}

TEST(SubsetSum, AgreesWithBruteForce) {
  expect_property([] {
    SubsetSum problem{std::vector<Wide>(pick(1, 10)), pick(-25, 40), 0, pick(0, 1) == 1};
    problem.highest = problem.lowest + std::max(pick(-4, 4), 0);
    const int spread = pick(2, 20);
    for (Wide& amount : problem.amounts) amount = pick(-spread / 2, spread);
    std::vector<Subset> all;
    std::set<std::multiset<Wide>> seen;
    std::set<Wide> totals;
    for (unsigned chosen = 1; chosen < 1U << problem.amounts.size(); ++chosen) {
      Subset subset;
      std::multiset<Wide> values;
      Wide total = 0;
      for (int i = 0; i < std::ssize(problem.amounts); ++i) {
        if ((chosen >> i & 1) == 1)
          total += *values.insert(problem.amounts[subset.emplace_back(i)]);
      }
      totals.insert(total);
      if (total >= problem.lowest && total <= problem.highest &&
          (seen.insert(values).second || !problem.distinct))
        all.push_back(subset);
    }
    Effort effort{never};
    std::vector<Subset> listed;
    RC_ASSERT(subset::list(problem, effort, into(listed)));
    RC_ASSERT(sorted(listed) == sorted(all));
    RC_ASSERT(subset::count(problem, effort).value() == std::to_string(all.size()));
    const Found<Subset> fewest = subset::best(problem, effort);
    RC_ASSERT(fewest.finished && fewest.answer.has_value() == !all.empty());
    if (!all.empty())
      RC_ASSERT(fewest.answer->size() == std::ranges::min(all, {}, &Subset::size).size());
    const subset::Nearest nearest = subset::nearest_totals(problem, effort);
    const auto below = totals.lower_bound(problem.lowest);
    const auto above = totals.upper_bound(problem.highest);
    const bool right =
        nearest.below ==
            (below == totals.begin() ? std::nullopt : std::optional(*std::prev(below))) &&
        nearest.above == (above == totals.end() ? std::nullopt : std::optional(*above));
    RC_ASSERT(right);
  });
}

bool is_leap(Square from, Square to) {
  return std::abs((from.row - to.row) * (from.column - to.column)) == 2;
}

void leap_on(const KnightsBoard& board, Tour& path, std::vector<Tour>& tours,
             std::size_t& longest) {
  if (!board.closed || (path.size() > 2 && is_leap(path.back(), path.front()))) {
    longest = std::max(longest, path.size());
    if (std::ssize(path) == board.squares()) tours.push_back(path);
  }
  for (int i = 0; i < board.squares(); ++i) {
    const Square next{i / board.columns, i % board.columns};
    if (!is_leap(path.back(), next) || std::ranges::find(path, next) != path.end()) continue;
    path.push_back(next);
    leap_on(board, path, tours, longest);
    path.pop_back();
  }
}

TEST(Knight, SmallBoardsAgreeWithBruteForce) {
  Effort effort{never};
  for (const auto& [rows, columns] : {std::pair{1, 1},
                                      {1, 3},
                                      {2, 7},
                                      {6, 2},
                                      {3, 3},
                                      {3, 4},
                                      {4, 3},
                                      {5, 3},
                                      {3, 6},
                                      {3, 7},
                                      {4, 4}}) {
    for (int i = 0; i < 2 * rows * columns; ++i) {
      const KnightsBoard board{rows, columns, Square{i / 2 / columns, i / 2 % columns}, i % 2 == 1};
      Tour path{*board.start};
      std::vector<Tour> all;
      std::vector<Tour> listed;
      std::size_t longest = 0;
      leap_on(board, path, all, longest);
      knight::list(board, effort, into(listed));
      EXPECT_EQ(sorted(listed), all);
      EXPECT_EQ(knight::count(board, effort), std::to_string(all.size()));
      EXPECT_EQ(knight::best(board, effort).answer.value_or(Tour()).size(), longest)
          << rows << columns << i;
    }
  }
}

TEST(Knight, ListsEachClosedTourOnce) {
  Effort effort{never};
  std::vector<Tour> tours;
  knight::list({3, 10, std::nullopt, true}, effort, into(tours));
  EXPECT_EQ(std::set(tours.begin(), tours.end()).size(), 16);
}

TEST(Knight, EveryStartGetsATourOrAllButOneSquare) {
  Effort effort{never};
  for (const auto& [rows, columns] : {std::pair{3, 9},
                                      {3, 27},
                                      {3, 30},
                                      {4, 5},
                                      {4, 7},
                                      {4, 20},
                                      {23, 4},
                                      {5, 5},
                                      {5, 30},
                                      {5, 23},
                                      {7, 9},
                                      {13, 17},
                                      {20, 20}}) {
    for (int i = 0; i < rows * columns; ++i) {
      const KnightsBoard board{rows, columns, Square{i / columns, i % columns}};
      EXPECT_EQ(knight::best(board, effort).answer.value().size(),
                board.squares() - (knight::impossibility(board) ? 1 : 0));
    }
  }
}

void walk(Maze& maze, Square at, Path& path, std::vector<Path>& all) {
  if (!maze.contains(at) || !maze.open[maze.index_of(at)]) return;
  if (at == maze.to) return all.push_back(path);
  maze.open[maze.index_of(at)] = false;
  for (const auto& [letter, down, across] :
       {std::tuple{'D', 1, 0}, {'L', 0, -1}, {'R', 0, 1}, {'U', -1, 0}}) {
    path += letter;
    walk(maze, {at.row + down, at.column + across}, path, all);
    path.pop_back();
  }
  maze.open[maze.index_of(at)] = true;
}

TEST(Maze, AgreesWithBruteForce) {
  expect_property([] {
    Maze maze{pick(1, 5), pick(1, 6)};
    const int openness = pick(2, 7);
    while (std::ssize(maze.open) < maze.rows * maze.columns)
      maze.open.push_back(pick(0, openness) > 0);
    for (Square* end : {&maze.from, &maze.to})
      *end = {pick(0, maze.rows - 1), pick(0, maze.columns - 1)};
    Path none;
    std::vector<Path> all;
    walk(maze, maze.from, none, all);
    Effort effort{never};
    for (const bool shortest : {false, true}) {
      const std::size_t fewest = all.empty() ? 0 : std::ranges::min(all, {}, &Path::size).size();
      if (shortest) std::erase_if(all, [&](const Path& path) { return path.size() > fewest; });
      std::vector<Path> listed;
      RC_ASSERT(maze::list(maze, shortest, effort, into(listed)));
      RC_ASSERT(listed == all);
      RC_ASSERT(maze::count(maze, shortest, effort).value() == std::to_string(all.size()));
    }
    RC_ASSERT(maze::shortest_path(maze).value_or("none") == (all.empty() ? "none" : all.front()));
  });
}

TEST(Checkers, RejectWrongAnswers) {
  EXPECT_THROW(certify(graph_of(2, {{0, 1}}), 2, {1, 1}), SelfCheckError);
  EXPECT_THROW(certify(SubsetSum{{2, 3}, 4, 4}, {0, 0}), SelfCheckError);
  EXPECT_THROW(certify(SubsetSum{{2, 3}, 0, 0}, {}), SelfCheckError);
  EXPECT_THROW(certify(KnightsBoard{3, 3}, {{0, 0}, {1, 2}, {0, 0}}, 3), SelfCheckError);
  EXPECT_THROW(certify(Maze{2, 2, {true, false, true, true}, {0, 0}, {1, 1}}, "RD"),
               SelfCheckError);
}

}  // namespace
}  // namespace queens::tests
