#pragma once

namespace queens {

/// A set of squares that must hold exactly one queen.
struct Line {
  enum class Kind { row, column, region };

  Kind kind = Kind::row;
  int index = 0;

  friend bool operator==(const Line&, const Line&) = default;
};

}  // namespace queens
