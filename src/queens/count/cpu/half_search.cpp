// A node is three words: its falling diagonals, its rising ones, and its columns. The last holds,
// from the lowest bit up, the squares of the node's row that are still to try, the columns still
// open (each field `width` bits), and which unit of the strip the node belongs to.
#include "queens/count/cpu/half_search.hpp"

#include <algorithm>
#include <utility>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "queens/count/cpu/half_search.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "queens/vector/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace queens::counting::HWY_NAMESPACE {
namespace {

using namespace vector::HWY_NAMESPACE;
using Level = HalfSearch::Level;
enum Word : std::size_t { kColumns, kFalling, kRising };

enum class Next { inner, last, two_last };

/// Puts a queen on each node's next square, and keeps the children that have a free square in the
/// next row. Children in the last row will need no diagonals.
template <Next Kind>
void grow(Level& level, std::size_t from, Level& children, const HalfSearch::Growth& growth) {
  const auto [row, next, other_next, width, opened, other_tally] = growth;
  const std::size_t end = level.size;
  std::uint32_t* kept = level.word(0) + from;
  std::uint32_t* born = children.word(0) + children.size;
  // Lanes past the end get no square to try, and children whose every square is attacked.
  store(splat(0), level.word(kColumns) + end);
  store(splat(~Mask{0}), level.word(kFalling) + end);

  const Masks squares = splat(low_bits(width));
  const Masks reopen = splat(opened << width);

  // The way from a node to its child's place is long. The children of each vector are packed while
  // the next vector is on its way, or the processor would run out of room to look ahead.
  Masks child_columns = splat(0);
  Masks child_falling = child_columns;
  Masks child_rising = child_columns;
  Live live(child_columns);
  // NOLINTBEGIN(misc-const-correctness): they change only where there are two last rows.
  Masks other_columns = child_columns;
  Live other_live = live;
  // NOLINTEND(misc-const-correctness)
  const auto pack_children = [&]() HWY_ATTR {
    if constexpr (Kind == Next::inner) {
      born += live.pack(born, Level::kStride, child_columns, child_falling, child_rising);
    } else {
      born += live.pack(born, Level::kStride, child_columns);
    }
    if constexpr (Kind == Next::two_last)
      born += other_live.pack(born, Level::kStride, other_columns);
  };
  for (std::size_t i = from; i < end; i += hn::Lanes(Tag())) {
    const Masks falling = load(level.word(kFalling) + i);
    const Masks rising = load(level.word(kRising) + i);
    const Masks before = load(level.word(kColumns) + i);
    const Masks queen = lowest_bits(before);
    const Masks columns = hn::Xor(before, queen);
    const Live parents(hn::And(columns, squares));
    pack_children();

    child_falling = hn::Or(falling, shifted_left(queen, row.falling));
    child_rising = hn::Or(rising, shifted_left(queen, row.rising));
    const Masks open =
        hn::Xor(hn::Xor(hn::AndNot(squares, before), reopen), shifted_left(queen, width));
    const Masks candidates = hn::And(shifted_right(open, width), squares);
    const auto free_in = [&](RowShifts shifts) HWY_ATTR {
      return hn::AndNot(hn::Or(shifted_right(child_falling, shifts.falling),
                               shifted_right(child_rising, shifts.rising)),
                        candidates);
    };
    const Masks free = free_in(next);
    live = Live(free);
    child_columns = hn::Or(open, free);
    if constexpr (Kind == Next::two_last) {
      const Masks other = free_in(other_next);
      other_live = Live(other);
      other_columns = hn::Add(hn::Or(open, other), splat(other_tally));
    }
    kept += parents.pack(kept, Level::kStride, columns, falling, rising);
  }
  pack_children();
  level.size = kept - level.word(0);
  children.size = born - children.word(0);
}

void grow_level(Level& level, std::size_t from, Level& children, const HalfSearch::Growth& growth,
                bool next_is_last) {
  if (!next_is_last) return grow<Next::inner>(level, from, children, growth);
  (growth.other_tally == 0 ? grow<Next::last> : grow<Next::two_last>)(level, from, children,
                                                                      growth);
}

/// Adds those of the roots that have a free square in `row`, each with these open columns.
void plant_roots(const RootStore::Roots& roots, RowShifts origin, RowShifts row, Mask open,
                 Mask columns, Level& level) {
  const auto [all_falling, all_rising, size] = roots;
  std::uint32_t* born = level.word(0) + level.size;
  for (std::size_t i = 0; i < size; i += hn::Lanes(Tag())) {
    const Masks falling = shifted_left(load(all_falling + i), origin.falling);
    const Masks rising = shifted_left(load(all_rising + i), origin.rising);
    const Masks attacked =
        hn::Or(shifted_right(falling, row.falling), shifted_right(rising, row.rising));
    const Masks free =
        hn::IfThenElseZero(hn::FirstN(Tag(), size - i), hn::AndNot(attacked, splat(columns)));
    born += pack(free, born, Level::kStride, hn::Or(free, splat(open)), falling, rising);
  }
  level.size = born - level.word(0);
}

/// Puts a queen on each node's next square in the last row, and writes the tally index of the
/// finished placement, with the open columns flipped by `flip`, to `leaves`.
void finish_level(Level& level, std::size_t from, int width, Mask flip, std::uint32_t* leaves) {
  std::uint32_t* const nodes = level.word(kColumns);
  const std::size_t end = level.size;
  std::size_t kept = from;
  store(splat(0), nodes + end);

  const Masks squares = splat(low_bits(width));
  for (std::size_t i = from; i < end; i += hn::Lanes(Tag())) {
    const Masks before = load(nodes + i);
    const Masks queen = lowest_bits(before);
    const Masks columns = hn::Xor(before, queen);
    const Masks open = hn::Xor(shifted_right(before, width), queen);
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
HWY_EXPORT(plant_roots);
HWY_EXPORT(finish_level);

namespace {

/// How many units to search together. More of them keep the vectors full, but their tallies must
/// stay in the cache, and each has 2^(width - 1) entries of two bytes.
std::size_t units_at_once(int width) {
  // Up to n = 22 a unit's tree is so small that full vectors matter most, and the tallies may take
  // 2^16 bytes. From there on a few units fill the vectors, and 2^14 bytes fit the first cache.
  constexpr int kWidestSmallBoard = 11;
  const int log_of_bytes = width <= kWidestSmallBoard ? 16 : 14;
  constexpr int kLogOfMostUnits = 6;
  // A node has the spare bits to number twice this many, which two last rows need.
  return std::size_t{1} << std::clamp(log_of_bytes - width, 0, kLogOfMostUnits);
}

}  // namespace

HalfSearch::HalfSearch(int n)
    : n_(n),
      width_((n + 1) / 2),
      capacity_(units_at_once(width_)),
      levels_(n),
      store_(n),

      leaves_(vector::kPass + vector::kMaxLanes) {}

bool HalfSearch::has_stored_roots(const HalfRows& order) const {
  return n_ <= RootStore::kLargestBoard && order.root_rows > 0 && order.size > order.root_rows;
}

std::size_t HalfSearch::start(const HalfRows& order, std::span<const Mask> even_columns) {
  if (has_stored_roots(order)) {
    // They stand in for the nodes of the last root row.
    store_.find(order, even_columns, unplanted_, origin_);
    for (const RootStore::Roots& roots : unplanted_)
      levels_[order.root_rows - 1].size += roots.size;
    return order.root_rows - 1;
  }
  Level& first = levels_.front();
  for (const Mask open : even_columns) {
    first.word(0)[first.size] = ((static_cast<Mask>(first.size) << width_ | open) << width_) | open;
    first.word(1)[first.size] = 0;
    first.word(2)[first.size++] = 0;
  }
  return 0;
}

void HalfSearch::plant(const HalfRows& order, std::size_t count) {
  const Mask columns = low_bits(n_ / 2);
  while (count > 0) {
    RootStore::Roots& roots = unplanted_.back();
    const std::size_t taken = std::min(count, roots.size);
    const Mask open = (static_cast<Mask>(unplanted_.size() - 1) << width_ | columns) << width_;
    roots.size -= taken;
    count -= taken;
    HWY_DYNAMIC_DISPATCH(plant_roots)(
        {roots.falling + roots.size, roots.rising + roots.size, taken}, origin_,
        order.rows[order.root_rows], open, columns, levels_[order.root_rows]);
    if (roots.size == 0) unplanted_.pop_back();
  }
}

template <class Entry>
bool HalfSearch::run(const HalfRows& order, bool second, std::span<const Mask> even_columns,
                     std::span<Entry> tally, Budget& budget) {
  const Mask odd_columns = low_bits(n_ / 2);
  // Both tallies are indexed by the first half's odd columns, and a finished node holds the columns
  // that it has not used. The second half leaves unused just those of the first, so they are its
  // index as they stand. The first half's own must be flipped.
  const Mask flip = second ? 0 : odd_columns;
  const std::size_t units = even_columns.size();

  if (order.size == 0) {
    for (std::size_t unit = 0; unit < units; ++unit) {
      ++tally[(unit * tally_stride()) + ((odd_columns ^ flip) / 2)];
    }
    placements_ = units;
    return true;
  }

  const std::size_t top = start(order, even_columns);
  placements_ = 0;
  const Mask other_tally = order.other_last_row ? units << width_ << width_ : 0;
  const auto pass = [&](std::size_t level, std::size_t from) {
    if (level == 0 && has_stored_roots(order))
      return plant(order, std::exchange(levels_[top].size, from) - from);
    const std::size_t row = top + level;
    const Mask opened = row + 1 == order.root_rows ? odd_columns : 0;
    if (row + 1 < order.size) {
      const Growth growth{
          order.rows[row], order.rows[row + 1], order.other_last_row.value_or(RowShifts()), width_,
          opened,          other_tally};
      HWY_DYNAMIC_DISPATCH(grow_level)(levels_[row], from, levels_[row + 1], growth,
                                       row + 2 == order.size);
      return;
    }
    const std::span leaves(leaves_.data(), levels_[row].size - from);
    HWY_DYNAMIC_DISPATCH(finish_level)(levels_[row], from, width_, flip ^ opened, leaves.data());
#pragma GCC unroll 4
    for (const std::uint32_t leaf : leaves) ++tally[leaf];
    placements_ += leaves.size();
  };
  return vector::drain(std::span(levels_).subspan(top, order.size - top), budget, nodes_, pass);
}

template bool HalfSearch::run(const HalfRows&, bool, std::span<const Mask>, std::span<std::uint8_t>,
                              Budget&);
template bool HalfSearch::run(const HalfRows&, bool, std::span<const Mask>,
                              std::span<std::uint16_t>, Budget&);
template bool HalfSearch::run(const HalfRows&, bool, std::span<const Mask>,
                              std::span<std::uint64_t>, Budget&);

}  // namespace queens::counting
#endif
