#include "queens/count/half_rows.hpp"

#include <bit>
#include <cstdint>

namespace queens::counting {
namespace {

/// The half's rows, on a board of `height` rows, from its centre outwards: a central queen leaves
/// the others the fewest squares.
HalfRows from_centre(int height, const Half& half) {
  HalfRows order;
  for (const int column_parity : {0, 1}) {
    for (int step = 0; step < height; ++step) {
      const int row = ((height - 1) / 2) + (step % 2 == 1 ? (step + 1) / 2 : -step / 2);
      if (row % 2 != (half.parity ^ column_parity) || (half.rows & bit(row)) == 0) continue;
      order.rows[order.size++] = shifts_of(height, row, column_parity);
    }
    if (column_parity == 0) order.root_rows = order.size;
  }
  return order;
}

}  // namespace

HalfRows rows_of(int n, const Half& half) { return from_centre(n, half); }

HalfRows rows_of(int n, const Walk& walk, std::size_t step, int which) {
  const Half& half = walk[step].halves[which];
  std::size_t next = step + 1;
  while (next < walk.size() && !walk[next].changed[which]) ++next;
  if (next == walk.size() || half.rows == 0) return rows_of(n, half);

  // Both versions, on a board that starts at the top row of this one.
  const int top = std::countr_zero(half.rows);
  const std::size_t moved = (next - step) * (1 + (n % 2));
  const Half own{half.rows >> top, (half.parity + top) % 2};
  const std::uint64_t later = std::uint64_t{walk[next].halves[which].rows} << moved >> top;
  const int height = static_cast<int>(std::bit_width(later));
  const bool one_row_moves = (later ^ std::bit_floor(later)) == (own.rows ^ 1U);
  if (!one_row_moves || own.parity == 0 || own.rows == 1 || n > 30) return rows_of(n, half);

  HalfRows order = from_centre(height, {own.rows ^ 1U, own.parity});
  order.rows[order.size++] = shifts_of(height, 0, 1);
  order.other_last_row = shifts_of(height, height - 1, 1);
  return order;
}

}  // namespace queens::counting
