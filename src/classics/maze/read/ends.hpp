// The start and the end that a caller chooses in place of the text's.
#pragma once

#include <functional>
#include <optional>
#include <string_view>
#include <utility>

#include <queens/classics/maze.hpp>

namespace queens::classics::maze {

struct Ends {
  std::optional<Square> from{};
  std::optional<Square> to{};

  void put_in(Maze& maze) const {
    maze.from = from.value_or(maze.from);
    maze.to = to.value_or(maze.to);
  }

  /// For a maze that is entered by two gaps. If one is chosen as an end, the other is the other.
  void put_at_gaps(Maze& maze, Square one, Square other) const {
    if (from == other || to == one) std::swap(one, other);
    maze.from = from.value_or(one);
    maze.to = to.value_or(other);
  }
};

/// It is asked once the maze's size is known, since a square's name may depend on that.
using ChooseEnds = std::function<Ends(int rows, int columns)>;

/// As read(), with these ends in place of the options'.
Maze read_with_ends(std::string_view text, const ReadOptions& options, const ChooseEnds& choose);

}  // namespace queens::classics::maze
