// What a reader is told, and what it finds.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <queens/types.hpp>

namespace queens::formats {

enum class InputForm { board, columns, rows, coords, chess, json, fen, regions, research };

struct ReadOptions {
  std::optional<InputForm> form{};  ///< Otherwise it is recognised from the content.
  std::optional<int> size{};        ///< Needed only where the input has none.
  std::optional<int> base{};        ///< Used only where the input could count from 0 or from 1.
  std::optional<std::size_t> diagonals{};  ///< How many of a file's diagonals apply.
};

/// How the file named its squares.
enum class Numbering {
  drawn,
  chess,
  from_0,
  from_1,
  assumed_from_1,  ///< It could count from either, and nothing says which.
};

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
