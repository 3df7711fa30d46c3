#include "queens/count/turns/folded_half.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace queens::counting::turns {
namespace {

constexpr int kDiagonalsOfKind = 16;  // Of one colour, on the largest folded board.

/// A row's squares of one colour, as the folded lines that a pair of queens takes there.
std::vector<Lines> folded_squares(int n, int row, Colour colour) {
  std::vector<Lines> squares;
  for (int column = (row + (colour == Colour::white ? 1 : 0)) % 2; column < n; column += 2) {
    const int mirrored = n - 1 - column;
    // On a line through the centre, a queen would attack her own image.
    if (column == mirrored || column == row || mirrored == row) continue;
    // Only every other diagonal has this colour, so half the distance tells them apart.
    const int rising = std::abs(row - mirrored) / 2;
    const int falling = std::abs(row - column) / 2;
    squares.push_back({.columns = bit(std::min(column, mirrored)),
                       .diagonals = bit(rising) | bit(kDiagonalsOfKind + falling)});
  }
  return squares;
}

}  // namespace

FoldedHalf::FoldedHalf(int n, Colour colour) : n_(n), lists_((n / 2) + 1) {
  for (int row = 0; row < n / 2; ++row) squares_.push_back(folded_squares(n, row, colour));
  // There is one way to fill no rows.
  lists_[0].placements = {.size = 1, .columns = {0}, .diagonals = {0}};
}

std::span<const Mask> FoldedHalf::placements(Mask rows) {
  std::size_t depth = 0;
  for (Mask filled = 0; filled != rows; ++depth) {
    const int row = std::bit_width(rows ^ filled) - 1;
    filled |= bit(row);
    if (lists_[depth + 1].rows != filled) add_row(lists_[depth], row, lists_[depth + 1]);
  }
  const Placements& all = lists_[depth].placements;
  return std::span(all.columns).first(all.size);
}

void FoldedHalf::add_row(const List& from, int row, List& to) {
  std::span<const Lines> squares = squares_[row];
  if (from.rows == 0) squares = squares.first(squares.size() / weight(bit(row)));
  to.rows = from.rows | bit(row);
  extend(from.placements, squares, to.placements);
  nodes_ += to.placements.size;
}

}  // namespace queens::counting::turns
