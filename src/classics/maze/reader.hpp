// A maze, as a matrix of 0 and 1, a drawing with # for walls, or a Moving AI map.
#pragma once

#include <optional>
#include <string>

#include "classics/common/problems.hpp"

namespace queens::formats {

inline constexpr int kMaxMazeSquares = 1 << 26;

/// It runs from S to E if they are marked, and otherwise from the top left to the bottom right.
/// `open` is the digit for an open square of a matrix. Throws ReadError.
classics::Maze read_maze(std::string bytes, std::optional<char> open);

}  // namespace queens::formats
