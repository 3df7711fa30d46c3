#include "queens/count/half_rows.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstdlib>

#include <backtrack/bits.hpp>

namespace queens::counting {
namespace {

/// The half's rows, on a board of `height` rows. Those of each kind go from the most crowded to the
/// least, which leaves the search fewest squares to try.
HalfRows crowded_first(const OpenBoard& board, int height, const Half& half) {
  HalfRows order{.roots = half.rows_of_columns(0), .height = height};
  for (const int column_parity : {0, 1}) {
    for (Mask left = half.rows_of_columns(column_parity); left != 0;) {
      const int row = most_crowded(board, left, column_parity,
                                   column_parity == 0 ? half.rows : half.rows ^ left);
      left ^= bit(row);
      order.squares[order.size] = board.squares_with(row, column_parity);
      order.rows[order.size++] = shifts_of(height, row, column_parity);
    }
    if (column_parity == 0) order.root_rows = order.size;
  }
  return order;
}

/// The height of a board that holds the half and its next version, from the top row of the first to
/// the bottom row of the second. Nothing unless they differ in just those two, in odd columns.
std::optional<int> shared_height(int n, const Walk& walk, std::size_t step, int which) {
  const Half& half = walk[step].halves[which];
  std::size_t next = step + 1;
  while (next < walk.size() && !walk[next].changed[which]) ++next;
  if (next == walk.size() || half.rows == 0 || n > 30) return std::nullopt;
  const int top = std::countr_zero(half.rows);
  const std::size_t moved = (next - step) * (1 + (n % 2));
  const Mask below_top = (half.rows >> top) ^ 1U;
  const std::uint64_t later = std::uint64_t{walk[next].halves[which].rows} << moved >> top;
  const bool one_row_moves = (later ^ std::bit_floor(later)) == below_top;
  if (!one_row_moves || (half.parity + top) % 2 == 0 || std::popcount(half.rows_of_columns(1)) < 2)
    return std::nullopt;
  return static_cast<int>(std::bit_width(later));
}

}  // namespace

// A queen d rows away attacks a square of the row along her rising diagonal with a chance of
// (n - d) / n. No two queens share a diagonal, so their chances add up, and the same holds for the
// falling ones.
double unattacked_share(int n, int row, Mask filled) {
  constexpr double kCorrection = 1.07;  // Fitted to the steps of real searches.
  int attacks = 0;
  for (const int other : backtrack::bits(filled & ~bit(row))) attacks += n - std::abs(row - other);
  const double in_one_direction = std::max(1 - (2 * kCorrection * attacks / (n * n)), 0.1);
  return in_one_direction * in_one_direction;
}

int most_crowded(const OpenBoard& board, Mask rows, int column_parity, Mask filled) {
  const auto free_squares = [&](int row) {
    return std::popcount(board.squares_with(row, column_parity)) *
           unattacked_share(board.n, row, filled);
  };
  int best = 0;
  double fewest = kMaxSize;
  for (const int row : backtrack::bits(rows)) {
    if (const double squares = free_squares(row); squares < fewest) {
      best = row;
      fewest = squares;
    }
  }
  return best;
}

bool shares_tree(int n, const Walk& walk, std::size_t step, int which) {
  return shared_height(n, walk, step, which).has_value();
}

HalfRows rows_of(const OpenBoard& board, const Half& half) {
  return crowded_first(board, board.n, half);
}

HalfRows rows_of(const OpenBoard& board, const Walk& walk, std::size_t step, int which) {
  const Half& half = walk[step].halves[which];
  const std::optional<int> height = shared_height(board.n, walk, step, which);
  if (!height) return rows_of(board, half);

  // Only an empty board has a walk, so the rows that are moved here all have the same squares.
  const Mask below_top = (half.rows >> std::countr_zero(half.rows)) ^ 1U;
  HalfRows order = crowded_first(board, *height, {below_top, 1});
  order.squares[order.size] = board.columns_with(1);
  order.rows[order.size++] = shifts_of(*height, 0, 1);
  order.other_last_row = shifts_of(*height, *height - 1, 1);
  return order;
}

}  // namespace queens::counting
