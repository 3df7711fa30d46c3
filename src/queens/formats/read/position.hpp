// What a reader is told, and what it finds.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <queens/read.hpp>
#include <queens/types.hpp>

namespace queens::formats {

/// Some queens, all on the board.
struct Position {
  Board board;
  std::vector<Square> queens{};
  std::size_t line = 0;  ///< Where it starts.
  Numbering numbering = Numbering::drawn;
  std::vector<std::string> region_names{};  ///< Safe to show in a terminal.
  std::size_t diagonals = 0;                ///< How many the file lists.
};

using PositionVisitor = std::function<void(Position&)>;

}  // namespace queens::formats
