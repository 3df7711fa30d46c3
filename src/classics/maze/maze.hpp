// Paths through a maze that never enter a square twice. Every answer is certified.
#pragma once

#include "classics/common/effort.hpp"
#include "classics/common/problems.hpp"

namespace queens::classics::maze {

/// The first in order of the shortest paths, in linear time.
std::optional<Path> shortest_path(const Maze& maze);

/// In alphabetical order.
bool list(const Maze& maze, bool only_shortest, Effort& effort, const Visitor<Path>& visit);

Counted count(const Maze& maze, bool only_shortest, Effort& effort);

}  // namespace queens::classics::maze
