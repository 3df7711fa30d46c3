// The shapes of a maze, for its picture and its replay.
#pragma once

#include <queens/classics/maze.hpp>

#include "picture/grid.hpp"

namespace queens::classics::maze {

inline constexpr picture::Style kPathStyle{.stroke = picture::kFocus, .width = 0.24};

/// The floor, the walls and the coordinates.
picture::Ground ground_of(const Maze& maze, const Notation& notation);

/// An S and an E, each on a disc. `scale` enlarges them.
picture::Shape start_mark(Square square, double scale = 1);
picture::Shape end_mark(Square square, double scale = 1);

}  // namespace queens::classics::maze
