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

}  // namespace queens::classics::maze
