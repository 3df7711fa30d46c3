// The search without branches: every placement of one half, tallied by its odd columns.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "base/budget.hpp"
#include "queens/count/cpu/root_store.hpp"
#include "queens/count/half_rows.hpp"
#include "queens/vector/frontier.hpp"

namespace queens::counting {

/// Several units are searched at once, to keep the vectors full on small boards.
class HalfSearch {
 public:
  explicit HalfSearch(int n);

  /// The most units at once.
  [[nodiscard]] std::size_t capacity() const { return capacity_; }

  /// The distance between two units' tallies.
  [[nodiscard]] std::size_t tally_stride() const { return std::size_t{1} << (width_ - 1); }

  /// For each placement on `even_columns[u]` that gives the first half the odd columns C, adds 1 to
  /// tally[u * tally_stride() + C / 2]; C's lowest bit follows from its size. The next version's
  /// tallies, if `order` has one, come after them all. An entry may wrap
  /// round. Returns false if stopped. Entry is an unsigned type of 8, 16 or 64 bits.
  template <class Entry>
  bool run(const HalfRows& order, bool second, std::span<const Mask> even_columns,
           std::span<Entry> tally, Budget& budget);

  /// How many placements the last run found.
  [[nodiscard]] std::uint64_t placements() const { return placements_; }
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

  using Level = vector::Level<3>;

  /// What a pass needs to know, to grow the nodes of one level into those of the next.
  struct Growth {
    RowShifts row;
    RowShifts next;
    RowShifts other_next;
    int width;
    Mask opened;       ///< The columns that open once this row is filled.
    Mask other_tally;  ///< Added to the unit's number, for a child in `other_next`.
  };

 private:
  /// Fills the level that the search starts from, and returns its number.
  std::size_t start(const HalfRows& order, std::span<const Mask> even_columns);
  [[nodiscard]] bool has_stored_roots(const HalfRows& order) const;
  /// Hands `count` more of the stored roots to the first level after the root rows.
  void plant(const HalfRows& order, std::size_t count);

  int n_;
  int width_;  // Bits in a set of columns.
  std::size_t capacity_;
  std::vector<Level> levels_;
  RootStore store_;
  std::vector<RootStore::Roots> unplanted_;  // By unit.
  RowShifts origin_;
  std::vector<std::uint32_t> leaves_;
  std::uint64_t placements_ = 0;
  std::uint64_t nodes_ = 0;
};

}  // namespace queens::counting
