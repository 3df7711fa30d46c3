#include "classics/maze/maze.hpp"

#include <backtrack/backtrack.hpp>

#include "classics/common/checkers.hpp"
#include "classics/maze/model.hpp"

namespace queens::classics::maze {

std::optional<Path> shortest_path(const Maze& maze) {
  const Stop never;
  Effort effort{never};
  std::optional<Path> first;
  list(maze, true, effort, [&](const Path& path) {
    first = path;
    return false;
  });
  return first;
}

bool list(const Maze& maze, bool only_shortest, Effort& effort, const Visitor<Path>& visit) {
  Grid grid(maze);
  const std::vector<int> distances = grid.distances();
  if (distances[grid.from] < 0) return true;
  const auto pass_on = [&](const Model& solved) {
    certify(maze, solved.path());
    return visit(solved.path());
  };
  return effort
      .spent_on(backtrack::for_each(Model(std::move(grid), only_shortest ? &distances : nullptr),
                                    pass_on, effort.options()))
      .finished;
}

}  // namespace queens::classics::maze
