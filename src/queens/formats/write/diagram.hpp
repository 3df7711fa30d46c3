// What there is to show on each square of a position, whatever the format.
#pragma once

#include <string>
#include <vector>

#include <queens/types.hpp>

namespace queens::formats {

struct Diagram {
  /// The reader of drawn boards knows them all, and takes an attacked square for a blocked one.
  static constexpr char kQueen = 'Q';
  static constexpr char kBlocked = '#';
  static constexpr char kAttacked = 'x';
  static constexpr char kEmpty = '.';

  Diagram(const Board& board, bool with_attacks);

  [[nodiscard]] char at(Square square) const { return rows[square.row][square.column]; }

  bool shows_attacks;
  std::vector<Square> queens;     ///< Each once, by row.
  std::vector<std::string> rows;  ///< A mark for each square.
  std::vector<Fault> faults;      ///< Empty unless it shows attacks.
  /// In order. Only a picture shows them, and marks any that is not among the queens. At first
  /// they are all the queens, if those are too few for a solution.
  std::vector<Square> given;
  std::vector<Square> moved;  ///< To another region. Only a picture shows them.
};

}  // namespace queens::formats
