// The squares of a maze.
#pragma once

#include <cstddef>

#include <queens/classics/maze.hpp>

#include "classics/common/squares.hpp"

namespace queens::classics::maze {

/// Throws std::invalid_argument.
void validate(const Maze& maze);

inline bool contains(const Maze& maze, Square at) { return is_inside(at, maze.rows, maze.columns); }

/// Its place in `open`.
inline std::size_t index_of(const Maze& maze, Square at) {
  return (static_cast<std::size_t>(at.row) * maze.columns) + at.column;
}

/// The start, and then each square that the moves lead to. They must stay in the rectangle.
std::vector<Square> squares_along(const Maze& maze, const Path& path);

/// How the maze's squares are named. `base` is 0 or 1: the number of the first row and column.
Notation notation_for(const Maze& maze, int base = 1);

}  // namespace queens::classics::maze
