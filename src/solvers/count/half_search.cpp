// A node is three words: its falling diagonals, its rising ones, and its columns. The last holds,
// from the lowest bit up, the squares of the node's row that are still to try, the columns still
// open (each field `width` bits), and which unit of the strip the node belongs to.
#include "solvers/count/half_search.hpp"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "solvers/count/half_search.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "solvers/vector/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace queens::counting::HWY_NAMESPACE {
namespace {

using namespace vector::HWY_NAMESPACE;
using Level = HalfSearch::Level;
enum Word : std::size_t { kColumns, kFalling, kRising };

/// Puts a queen on each node's next square in `row`, and keeps the children that have a free
/// square in `next`. `opened` are the columns that open once this row is filled. Children in the
/// last row will need no diagonals.
template <bool NextIsLast>
void grow(Level& level, std::size_t from, Level& children, RowShifts row, RowShifts next, int width,
          Mask opened) {
  std::uint32_t* const nodes = level.word(0);
  std::uint32_t* const born = children.word(0);
  const std::size_t end = level.size;
  std::size_t kept = from;
  std::size_t added = children.size;
  // Lanes past the end get no square to try, and children whose every square is attacked.
  store(splat(0), level.word(kColumns) + end);
  store(splat(~Mask{0}), level.word(kFalling) + end);

  const Words squares = splat(low_bits(width));
  const Words reopen = splat(opened << width);
  for (std::size_t i = from; i < end; i += hn::Lanes(Tag())) {
    const Words falling = load(level.word(kFalling) + i);
    const Words rising = load(level.word(kRising) + i);
    const Words before = load(level.word(kColumns) + i);
    const Words queen = lowest_bits(before);
    const Words columns = hn::Xor(before, queen);

    const Words child_falling = hn::Or(falling, hn::ShiftLeftSame(queen, row.falling));
    const Words child_rising = hn::Or(rising, hn::ShiftLeftSame(queen, row.rising));
    const Words open =
        hn::Xor(hn::Xor(hn::AndNot(squares, before), reopen), hn::ShiftLeftSame(queen, width));
    const Words attacked = hn::Or(hn::ShiftRightSame(child_falling, next.falling),
                                  hn::ShiftRightSame(child_rising, next.rising));
    const Words free = hn::AndNot(attacked, hn::And(hn::ShiftRightSame(open, width), squares));

    if constexpr (NextIsLast) {
      added += pack(free, born + added, Level::kStride, hn::Or(open, free));
    } else {
      added +=
          pack(free, born + added, Level::kStride, hn::Or(open, free), child_falling, child_rising);
    }
    kept += pack(hn::And(columns, squares), nodes + kept, Level::kStride, columns, falling, rising);
  }
  level.size = kept;
  children.size = added;
}

void grow_level(Level& level, std::size_t from, Level& children, RowShifts row, RowShifts next,
                int width, Mask opened, bool next_is_last) {
  (next_is_last ? grow<true> : grow<false>)(level, from, children, row, next, width, opened);
}

/// Puts a queen on each node's next square in the last row, and writes the tally index of the
/// finished placement, with the open columns flipped by `flip`, to `leaves`.
void finish_level(Level& level, std::size_t from, int width, Mask flip, std::uint32_t* leaves) {
  std::uint32_t* const nodes = level.word(kColumns);
  const std::size_t end = level.size;
  std::size_t kept = from;
  store(splat(0), nodes + end);

  const Words squares = splat(low_bits(width));
  for (std::size_t i = from; i < end; i += hn::Lanes(Tag())) {
    const Words before = load(nodes + i);
    const Words queen = lowest_bits(before);
    const Words columns = hn::Xor(before, queen);
    const Words open = hn::Xor(hn::ShiftRightSame(before, width), queen);
    store(hn::ShiftRight<1>(hn::Xor(open, splat(flip))), leaves + (i - from));
    kept += pack(hn::And(columns, squares), nodes + kept, Level::kStride, columns);
  }
  level.size = kept;
}

}  // namespace
}  // namespace queens::counting::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace queens::counting {

HWY_EXPORT(grow_level);
HWY_EXPORT(finish_level);

HalfSearch::HalfSearch(int n)
    : n_(n),
      width_((n + 1) / 2),
      // As many units as the spare bits can name, while their tallies fit the first-level cache.
      capacity_(std::size_t{1} << std::clamp(14 - width_, 0, 6)),
      levels_(n),
      leaves_(vector::kPass + vector::kMaxLanes) {}

template <class Entry>
bool HalfSearch::run(const Strip& strip, Colour colour, std::span<Entry> tally, const Stop& stop) {
  const Half half(n_, strip, colour);
  const bool black = colour == Colour::black;
  const Mask odd_columns = low_bits(n_ / 2);
  // What white leaves open is black's, and black has whatever it does not leave open.
  const Mask flip = black ? odd_columns : 0;
  const std::size_t units = strip.even_columns.size();

  if (half.size == 0) {
    for (std::size_t unit = 0; unit < units; ++unit) {
      ++tally[(unit * tally_stride()) + ((odd_columns ^ flip) / 2)];
    }
    placements_ = units;
    return true;
  }

  Level& first = levels_.front();
  for (first.size = 0; first.size < units; ++first.size) {
    const Mask open = strip.even_columns[first.size] ^ (black ? 0 : low_bits(width_));
    first.word(0)[first.size] = ((static_cast<Mask>(first.size) << width_ | open) << width_) | open;
    first.word(1)[first.size] = 0;
    first.word(2)[first.size] = 0;
  }

  placements_ = 0;
  const auto pass = [&](std::size_t row, std::size_t from) {
    const Mask opened = row + 1 == half.rows_in_even_columns ? odd_columns : 0;
    if (row + 1 < half.size) {
      HWY_DYNAMIC_DISPATCH(grow_level)(levels_[row], from, levels_[row + 1], half.rows[row],
                                       half.rows[row + 1], width_, opened, row + 2 == half.size);
      return;
    }
    const std::span leaves(leaves_.data(), levels_[row].size - from);
    HWY_DYNAMIC_DISPATCH(finish_level)(levels_[row], from, width_, flip ^ opened, leaves.data());
#pragma GCC unroll 4
    for (const std::uint32_t leaf : leaves) ++tally[leaf];
    placements_ += leaves.size();
  };
  return vector::drain(std::span(levels_).first(half.size), stop, nodes_, pass);
}

template bool HalfSearch::run(const Strip&, Colour, std::span<std::uint8_t>, const Stop&);
template bool HalfSearch::run(const Strip&, Colour, std::span<std::uint16_t>, const Stop&);
template bool HalfSearch::run(const Strip&, Colour, std::span<std::uint64_t>, const Stop&);

}  // namespace queens::counting
#endif
