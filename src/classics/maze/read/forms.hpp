// The steps from a text to a maze. They throw ReadError.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <queens/classics/maze.hpp>

#include "classics/maze/read/ends.hpp"

namespace queens::classics::maze {

/// A line, or one of the rows on it, with a character for each square.
struct MazeRow {
  std::string marks;
  std::size_t line = 0;
  std::string_view text{};  ///< The line as it stands.

  /// Without any spaces at its end.
  [[nodiscard]] std::size_t width() const { return marks.find_last_not_of(' ') + 1; }
  [[nodiscard]] bool is_blank() const { return width() == 0; }
};
using MazeRows = std::vector<MazeRow>;

struct Legend {
  std::string_view open, walls, starts{}, ends{};
};
inline constexpr Legend kDrawing{" .*_oO", "#Xx+-|@", "SsAa&", "EeGgFfBb&"};

bool any_has(const MazeRows& rows, std::string_view marks);

/// Refuses a maze that has grown past the limit.
void require_room(std::size_t rows, std::size_t columns, std::size_t line);
[[noreturn]] void refuse_square(const MazeRow& row, std::size_t column, bool may_be_title = false);

/// Every line as squares, titles and all. But a line of brackets alone has none.
MazeRows lines_of(std::string_view text, bool matrix);

/// Where the first character is that the form has no meaning for, or kNowhere.
std::size_t stray_in(const MazeRow& line, bool matrix);

/// Leaves the rows, and the blank lines among and beside them. Returns the other lines.
MazeRows keep_rows(MazeRows& lines, bool matrix);

/// Refuses a maze if the numbers on those other lines may say something else of it.
void check_numbers(const MazeRows& others, const MazeRows& rows, const Maze& maze,
                   const Ends& chosen);

/// Removes the spaces and blank lines that are no squares, and adds those that editors drop.
void settle_spaces(MazeRows& rows, bool matrix);

/// Nothing, unless it is `named` as cells, or has lines of posts and no thick walls.
std::optional<Maze> maze_of_cells(const MazeRows& rows, bool named, const ChooseEnds& choose,
                                  const Notify& notify);

}  // namespace queens::classics::maze
