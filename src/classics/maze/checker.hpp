// The judge of every answer. It shares no code with any search.
#pragma once

#include "classics/maze/squares.hpp"

namespace queens::classics::maze {

/// Throws SelfCheckError for a wrong one.
void certify(const Maze& maze, const Path& path);

}  // namespace queens::classics::maze
