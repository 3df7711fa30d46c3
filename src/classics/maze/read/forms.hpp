// The forms in which mazes are written. The readers throw ReadError.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <queens/classics/maze.hpp>

#include "text/lines.hpp"

namespace queens::classics::maze {

/// A character for each square.
struct MazeRow {
  std::string marks;
  std::size_t line = 0;
};
using MazeRows = std::vector<MazeRow>;

struct Legend {
  std::string_view open;
  std::string_view walls;
  std::string_view starts{};
  std::string_view ends{};
};

inline constexpr Legend kDrawing{" .*_oO", "#Xx+-|@", "SsAa", "EeGgFfBb"};

Maze maze_of(const MazeRows& rows, const Legend& legend);

/// Refuses a maze that has grown past the limit.
void require_room(std::size_t rows, std::size_t columns, std::size_t line);

/// The rows of a text, which may have titles and a line for its size above them, and notes below.
MazeRows matrix_rows(std::string_view text, const Notify& notify);
MazeRows drawn_rows(std::string_view text, const Notify& notify);

/// Whether more of the first lines are rows of 0 and 1 than rows of a drawing.
bool is_matrix(const formats::Sample& sample);

/// Whether it starts with a line of posts, such as `+--+--+`, and has no thick walls.
bool is_cells(const MazeRows& rows);
Maze maze_of_cells(const MazeRows& rows, const Notify& notify);

}  // namespace queens::classics::maze
