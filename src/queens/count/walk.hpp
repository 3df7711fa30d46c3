// A row of boards that share most of their work.
//
// Whether queens attack each other does not change when they all move up together. So take the top
// row off a board and put it at the bottom: the half that has no queen in that row has only moved,
// and its tally still holds. Each such window costs one new half instead of two.
//
// An odd board moves two rows at a time, an even one and an odd one, so that as many of each
// remain. A half is then spared one time in four.
#pragma once

#include <array>
#include <vector>

#include "base/bits.hpp"

namespace queens::counting {

/// The queens of one colour.
struct Half {
  Mask rows = 0;
  int parity = 0;  ///< Of the rows whose squares of this colour are in even columns.
  /// The first half takes the unit's even columns, and the second takes the others.
  bool second = false;

  /// Those of its rows whose queens stand in columns of this parity.
  [[nodiscard]] Mask rows_of_columns(int column_parity) const {
    return rows & (0x55555555U << (parity ^ column_parity));
  }
};

struct Window {
  std::array<Half, 2> halves{};
  std::array<bool, 2> changed{true, true};  ///< Since the window before.
  unsigned weight = 1;  ///< Itself, and its image upside down if that is left out.
};

using Walk = std::vector<Window>;

/// One window, whose first half is black, or white if its `parity` is 1.
Window window_of(int n, Mask first_rows, int parity = 0);

/// The black rows of an even board after `steps` rows have moved; upside down first if `flipped`.
Mask moved_rows(int n, Mask black_rows, int steps, bool flipped);

/// On an even board: every window until the first comes round again.
Walk necklace_walk(int n, Mask black_rows);

/// On an odd board: one window for each rotation of the even rows, leaving out reversals.
Walk paired_walk(int n, Mask even_rows, Mask odd_rows);

}  // namespace queens::counting
