// Graph colouring, against a brute force and closed formulas.
#include <gtest/gtest.h>

#include <queens/classics/colouring.hpp>

#include "classics/colouring/checker.hpp"
#include "classics/colouring/decider.hpp"
#include "classics/colouring/graph.hpp"
#include "classics/colouring/tournament.hpp"
#include "classics/common/big_count.hpp"
#include "tests/support/property.hpp"
#include "tests/unit/classics/helpers.hpp"

namespace queens::classics::colouring {
namespace {

using namespace tests;

void colour_all(const Adjacency& graph, int colours, Colouring& so_far,
                std::vector<Colouring>& all) {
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

Graph cycle(int vertices) {
  Graph graph{vertices};
  for (int i = 0; i < vertices; ++i) graph.edges.emplace_back(i, (i + 1) % vertices);
  return graph;
}

TEST(Colouring, AgreesWithBruteForce) {
  expect_property([] {
    const int n = pick(1, 8);
    Graph graph{n};
    graph.edges.resize(pick(n / 2, 4 * n));
    Adjacency adjacency(n);
    for (auto& [one, other] : graph.edges) {
      one = pick(0, n - 1);
      other = pick(0, n - 1);
      adjacency[std::max(one, other)].push_back(std::min(one, other));
    }
    const int fewest = best(graph, {.ignore_loops = true}).answer.value;
    for (const int colours : {fewest - 1, fewest, 3}) {
      if (colours == 0) continue;
      Colouring none;
      std::vector<Colouring> all;
      std::vector<Colouring> listed;
      colour_all(adjacency, colours, none, all);
      RC_ASSERT(all.empty() == (colours < fewest));
      RC_ASSERT(list(graph, {colours, true}, into(listed)).finished);
      RC_ASSERT(sorted(listed) == all);
      RC_ASSERT(count(graph, {colours, true}).answer == std::to_string(all.size()));
      Budget budget;
      const Adjacency walked = adjacency_of(graph, budget);
      const Decider::Decision decided = Decider(walked, colours, budget).work(1);
      RC_ASSERT(decided.finished && decided.answer.has_value() == !all.empty());
      if (decided.answer) certify(walked, colours, *decided.answer);
    }
  });
}

TEST(Colouring, ALoopLeavesNone) {
  const Graph graph = read("a b\nb b\n");
  EXPECT_EQ(count(graph, {2}).answer, "0");
  EXPECT_EQ(count(graph, {2, true}).answer, "2");
  EXPECT_EQ(why_none(graph, {}).message,
            "there is no colouring: line 2 has a loop from vertex b to itself");
}

TEST(Colouring, CountsManySeparateParts) {
  Graph graph{6000};
  for (int i = 0; i < 3000; ++i) graph.edges.emplace_back(i, (i / 3 * 3) + ((i + 1) % 3));
  EXPECT_EQ(count(graph, {7}).answer,
            (pow(BigCount(7 * 6 * 5), 1000) * pow(BigCount(7), 3000)).str());
}

TEST(Colouring, ChoosesAVertexWithoutLookingAtThemAll) {
  constexpr int kPlayers = 20'000;
  std::vector<int> scores(kPlayers);
  for (int i = 0; i < kPlayers; ++i) scores[i] = i * 7919 % 1000;
  Tournament tournament(kPlayers);
  int looks = 0;
  for (int round = 0; round < 100; ++round) {
    const int winner = tournament.winner([&](int player) {
      ++looks;
      return scores[player];
    });
    ASSERT_EQ(winner, std::ranges::max_element(scores) - scores.begin());
    scores[winner] = -1;
    tournament.note_change(winner);
  }
  EXPECT_LT(looks, 2 * kPlayers);
}

TEST(Colouring, ListsALargeGraphInAMillionColours) {
  std::vector<Colouring> listed;
  EXPECT_TRUE(list(cycle(30'001), {Graph::kMaxVertices}, into(listed), {.limit = 3}).finished);
  EXPECT_EQ(listed.size(), 3);
}

TEST(Colouring, StopsEvenWhereAGreedyPassWouldDo) {
  const Graph graph = cycle(10);
  std::vector<Colouring> listed;
  expect_no_work(solve(graph, {2}, {already_stopped()}));
  expect_no_work(best(graph, {}, {already_stopped()}));
  expect_no_work(list(graph, {2}, into(listed), {.limits = already_stopped()}));
  expect_no_work(count(graph, {2}, {already_stopped()}));
  EXPECT_FALSE(count({Graph::kMaxVertices}, {999'999}, {stopped_by_the_first_poll()}).finished);
}

TEST(Colouring, VisitsNothingAfterAStop) {
  std::stop_source source;
  const auto listed = list(cycle(20), {3}, [&](const Colouring&) { source.request_stop(); },
                           {.limits = {.stop = source.get_token()}});
  EXPECT_FALSE(listed.finished);
  EXPECT_EQ(listed.answer, 1);
}

TEST(Colouring, RefusesWhatIsWrong) {
  for (const Graph& graph : {Graph{0}, Graph{Graph::kMaxVertices + 1}, Graph{2, {{0, 2}}},
                             Graph{2, {{-1, 0}}}, Graph{2, {}, {"a"}}})
    EXPECT_THROW(solve(graph), std::invalid_argument);
  EXPECT_THROW(solve({1}, {0}), std::invalid_argument);
  EXPECT_THROW(count({1}, {}), InputError);
  EXPECT_THROW(list({1}, {1}, {}), std::invalid_argument);
  EXPECT_THROW(write({2}, {0}, Format::line, discard), std::invalid_argument);
  EXPECT_THROW(write({1}, {-1}, Format::line, discard), std::invalid_argument);
  EXPECT_THROW(write({1}, {0}, Format::line, {}), std::invalid_argument);
  EXPECT_THROW(certify({{1}, {0}}, 2, {1, 1}), SelfCheckError);
}

}  // namespace
}  // namespace queens::classics::colouring
