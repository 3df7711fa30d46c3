// Mazes, against a brute force.
#include <gtest/gtest.h>

#include <queens/classics/maze.hpp>

#include "classics/maze/checker.hpp"
#include "tests/support/property.hpp"
#include "tests/unit/classics/helpers.hpp"

namespace queens::classics::maze {
namespace {

using namespace tests;

void walk(Maze& maze, Square at, Path& path, std::vector<Path>& all) {
  if (!contains(maze, at) || !maze.open[index_of(maze, at)]) return;
  if (at == maze.to) return all.push_back(path);
  maze.open[index_of(maze, at)] = false;
  for (const auto& [letter, down, across] :
       {std::tuple{'D', 1, 0}, {'L', 0, -1}, {'R', 0, 1}, {'U', -1, 0}}) {
    const Square next{at.row + down, at.column + across};
    const std::vector<bool>& walls = down != 0 ? maze.wall_below : maze.wall_to_right;
    if (!walls.empty() && contains(maze, next) &&
        walls[index_of(maze, down + across > 0 ? at : next)])
      continue;
    path += letter;
    walk(maze, next, path, all);
    path.pop_back();
  }
  maze.open[index_of(maze, at)] = true;
}

TEST(Maze, AgreesWithBruteForce) {
  expect_property([] {
    Maze maze{pick(1, 5), pick(1, 6)};
    const int openness = pick(2, 7);
    while (std::ssize(maze.open) < maze.rows * maze.columns)
      maze.open.push_back(pick(0, openness) > 0);
    for (const bool thin = pick(0, 1) == 1; thin && maze.wall_below.size() < maze.open.size();) {
      maze.wall_below.push_back(pick(0, 5) == 0);
      maze.wall_to_right.push_back(pick(0, 5) == 0);
    }
    for (Square* end : {&maze.from, &maze.to})
      *end = {pick(0, maze.rows - 1), pick(0, maze.columns - 1)};
    Path none;
    std::vector<Path> all;
    walk(maze, maze.from, none, all);
    for (const bool shortest : {false, true}) {
      const std::size_t fewest = all.empty() ? 0 : std::ranges::min(all, {}, &Path::size).size();
      if (shortest) std::erase_if(all, [&](const Path& path) { return path.size() > fewest; });
      std::vector<Path> listed;
      RC_ASSERT(list(maze, into(listed), {shortest}).finished);
      RC_ASSERT(listed == all);
      RC_ASSERT(count(maze, {shortest}).answer == std::to_string(all.size()));
    }
    RC_ASSERT(solve(maze).answer.value_or("none") == (all.empty() ? "none" : all.front()));
  });
}

TEST(Maze, Stops) {
  const Maze maze{100, 100, std::vector<bool>(10'000, true), {0, 0}, {99, 99}};
  std::vector<Path> listed;
  expect_no_work(solve(maze, {already_stopped()}));
  expect_no_work(best(maze, {already_stopped()}));
  expect_no_work(list(maze, into(listed), {.limits = already_stopped()}));
  expect_no_work(count(maze, {.limits = already_stopped()}));
  EXPECT_FALSE(count(maze, {.limits = stopped_by_the_first_poll()}).finished);
}

TEST(Maze, RefusesWhatIsWrong) {
  for (const Maze& maze :
       {Maze{}, Maze{2, 2, {true}}, Maze{1, 1, {true}, {0, 1}}, Maze{1, 1, {true}, {}, {-1, 0}}})
    EXPECT_THROW(solve(maze), std::invalid_argument);
  for (const char* path : {"U", "x"})
    EXPECT_THROW(write({1, 1, {true}}, path, Format::drawing, discard), std::invalid_argument);
  EXPECT_THROW(read("1", {.open = 2}), std::invalid_argument);
  EXPECT_THROW(certify({2, 2, {true, false, true, true}, {0, 0}, {1, 1}}, "RD"), SelfCheckError);
}

}  // namespace
}  // namespace queens::classics::maze
