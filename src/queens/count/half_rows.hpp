// The rows of a half, in the order that a search fills them.
//
// The rows whose squares of its colour lie in even columns come first, and use up a given set of
// them: those placements are the roots. The other rows then choose freely among the odd columns.
//
// Along a walk, a half often differs from its next version in just one of those other rows, which
// has gone from the top to the bottom. With that row last, one search tree serves them both.
#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "queens/count/plan.hpp"

namespace queens::counting {

/// One colour has at most n diagonals in each direction, so a set of them is a Mask. A row's
/// squares lie on consecutive ones: shifting the set down by these amounts gives its columns.
struct RowShifts {
  int falling = 0;
  int rising = 0;
};

constexpr RowShifts shifts_of(int rows, int row, int column_parity) {
  return {(column_parity - row + rows - 1) / 2, (column_parity + row) / 2};
}

struct HalfRows {
  std::array<RowShifts, kMaxSize> rows{};
  std::array<Mask, kMaxSize> squares{};  ///< Of each row, those that the conditions allow.
  std::size_t size = 0;
  Mask roots =
      0;  ///< The root rows, where they are on the board of `height` rows that the shifts are for.
  int height = 0;
  std::size_t root_rows = 0;
  std::optional<RowShifts> other_last_row{};  ///< The next version has this one instead.
};

HalfRows rows_of(const OpenBoard& board, const Half& half);

/// About what share of a colour's squares in `row` is left by its queens in the rows `filled`.
double unattacked_share(int n, int row, Mask filled);

/// Of `rows`, the one that is likely to have the fewest free squares in the columns of this parity,
/// once the rows `filled` have their queens.
int most_crowded(const OpenBoard& board, Mask rows, int column_parity, Mask filled);

/// Whether half `which` of window `step` can share a tree with its next version.
bool shares_tree(int n, const Walk& walk, std::size_t step, int which);

/// For half `which` of window `step`, and for its next version too if they can share a tree.
HalfRows rows_of(const OpenBoard& board, const Walk& walk, std::size_t step, int which);

}  // namespace queens::counting
