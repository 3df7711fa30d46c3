// A maze with a wall all round it, so that every open cell has four neighbours.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "classics/common/pace.hpp"
#include "classics/maze/squares.hpp"

namespace queens::classics::maze {

inline constexpr std::string_view kLetters = "DLRU";

struct Grid {
  /// This and distances() may throw Budget::Exhausted.
  Grid(const Maze& maze, Budget& budget)
      : width(maze.columns + 2),
        steps{width, -1, 1, -width},
        open(static_cast<std::size_t>(width) * (maze.rows + 2)),
        from(cell_of(maze.from)),
        to(cell_of(maze.to)) {
    Pace pace(budget);
    for (int row = 0; row < maze.rows; ++row) {
      pace.step(maze.columns);
      for (int column = 0; column < maze.columns; ++column)
        open[cell_of({row, column})] = maze.open[index_of(maze, {row, column})];
    }
  }

  [[nodiscard]] int cell_of(Square square) const {
    return ((square.row + 1) * width) + square.column + 1;
  }

  /// The fewest moves from each cell to the end, or -1.
  [[nodiscard]] std::vector<int> distances(Budget& budget) const {
    Pace pace(budget);
    std::vector<int> distance(open.size(), -1);
    if (!open[to]) return distance;
    distance[to] = 0;
    for (std::vector<int> ring{to}; !ring.empty();) {
      for (const int cell : std::exchange(ring, {})) {
        pace.step();
        for (const int step : steps) {
          if (open[cell + step] && distance[cell + step] < 0)
            distance[ring.emplace_back(cell + step)] = distance[cell] + 1;
        }
      }
    }
    return distance;
  }

  int width;
  std::array<int, 4> steps;  ///< As in kLetters.
  std::vector<bool> open;
  int from;
  int to;
};

}  // namespace queens::classics::maze
