// The names of squares: `b4` as in chess, or `ROW,COL`.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <queens/types.hpp>

#include "board/line.hpp"

namespace queens::formats {

/// A chess square before the board's size is known: both from 0, the rank from the bottom.
struct FileAndRank {
  int file = 0;
  int rank = 0;

  [[nodiscard]] Square on(int size) const { return {size - 1 - rank, file}; }
};

/// Reads `b4`, `B4` or `Qb4`.
std::optional<FileAndRank> parse_chess(std::string_view text);

/// How squares are named to a person.
struct Notation {
  int size = 0;
  int base = 1;
  bool chess = false;  ///< Needs a size of at most 26.

  /// `b4` or `(1,2)`.
  [[nodiscard]] std::string name(Square square) const;
  /// `rank 4` or `row 1`; `file b` or `column 2`.
  [[nodiscard]] std::string name(Line line) const;
};

}  // namespace queens::formats
