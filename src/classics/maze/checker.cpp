#include "classics/maze/checker.hpp"

#include "classics/common/questions.hpp"

namespace queens::classics::maze {

void certify(const Maze& maze, const Path& path) {
  std::vector<bool> free = maze.open;
  Square at = maze.from;
  const auto enter = [&] {
    confirm(contains(maze, at) && free[index_of(maze, at)]);
    free[index_of(maze, at)] = false;
  };
  enter();
  for (const char move : path) {
    (move == 'U' || move == 'D' ? at.row : at.column) += move == 'D' || move == 'R' ? 1 : -1;
    enter();
  }
  confirm(at == maze.to);
}

}  // namespace queens::classics::maze
