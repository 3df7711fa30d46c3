// One colour of a unit, as the rows that a search fills in turn.
//
// The rows whose squares of this colour lie in even columns come first, and use up a given set of
// them. The other rows then choose freely among the odd columns.
#pragma once

#include <array>
#include <cstddef>

#include "solvers/count/plan.hpp"
#include "support/bits.hpp"

namespace queens::counting {

enum class Colour { black, white };

/// One colour has at most n diagonals in each direction, so a set of them is a Mask. A row's
/// squares lie on consecutive ones: shifting the set down by these amounts gives its columns.
struct RowShifts {
  int falling = 0;
  int rising = 0;
};

struct Half {
  Half(int n, const Strip& strip, Colour colour) {
    const bool black = colour == Colour::black;
    const std::array<Mask, 2> black_rows{strip.even_rows, strip.odd_rows};
    for (const int column_parity : {0, 1}) {
      const int row_parity = black ? column_parity : 1 - column_parity;
      const Mask own = black ? black_rows[row_parity] : ~black_rows[row_parity];
      // From the centre outwards: a central queen leaves the others the fewest squares.
      for (int step = 0; step < n; ++step) {
        const int row = ((n - 1) / 2) + (step % 2 == 1 ? (step + 1) / 2 : -step / 2);
        if (row % 2 != row_parity || (own & bit(row / 2)) == 0) continue;
        rows[size++] = {(column_parity - row + n - 1) / 2, (column_parity + row) / 2};
      }
      if (column_parity == 0) rows_in_even_columns = size;
    }
  }

  std::array<RowShifts, kMaxSize> rows{};
  std::size_t size = 0;
  std::size_t rows_in_even_columns = 0;
};

}  // namespace queens::counting
