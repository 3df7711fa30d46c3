// Counts a half by trying every pair of a root and a tail, 512 pairs at a time.
//
// A tail is a placement in the odd columns. Tails are the same for every unit of a strip, and only
// the roots differ. So the roots of all the units are laid side by side in lanes, and sliced into
// planes: one for each square, with a bit for each root that does not attack it. The roots that fit
// a tail are then the AND of its squares' planes, and counting those bits lane by lane gives one
// entry of many tallies at once.
//
// That is far more pairs than a search has nodes, but a pair costs only a bit. On a crowded half
// too few of them fit, so there the queens of a few central rows are placed first. Such a placement
// is a head. It rules out most roots and many tails, and only what is left of both is paired.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "base/budget.hpp"
#include "queens/count/cpu/placements.hpp"
#include "queens/count/cpu/tail_kernel.hpp"
#include "queens/count/cpu/tallies.hpp"

namespace queens::counting {

class SlicedHalf {
 public:
  /// One table's worth of pairs: up to 512 roots, and every tail that goes with one head.
  struct Pass {
    std::span<const Square> head;
    std::size_t block;
    const Plane* table;
    int rows;  ///< Of a tail.
    const Tail* tails;
    std::span<const Cell> cells;
  };

  using Visit = std::function<void(const Pass&)>;

  /// A lane takes every `lanes`th run of kSlots of one tally's roots, from run `number` on.
  struct Seat {
    std::uint32_t owner;  ///< Among the wanted tallies.
    std::uint32_t unit;
    std::uint32_t number;
    std::uint32_t lanes;
  };

  /// For a timing: the head's first queen takes only one in so many of her squares.
  struct Thinning {
    std::size_t one_in;
    std::size_t skipped;
  };

  SlicedHalf(const OpenBoard& board, const TailKernel& kernel, PlacementStore& roots,
             PlacementStore& tails);

  /// Lays out the half's roots, for a head of this many rows. It must leave a tail from 1 to
  /// kMostTailRows rows.
  void prepare(const Half& half, int head_rows, const Tallies& tallies);

  [[nodiscard]] std::size_t blocks() const { return entries_of_block_.size(); }
  /// The entries that any of the block's tallies wants.
  [[nodiscard]] std::size_t entries_of(std::size_t block) const { return entries_of_block_[block]; }
  /// The last block may have fewer than kLanes.
  [[nodiscard]] std::span<const Seat> seats_of(std::size_t block) const {
    return std::span(seats_).subspan(block * kLanes,
                                     std::min(kLanes, seats_.size() - (block * kLanes)));
  }
  /// Wanted tallies that have no seat.
  [[nodiscard]] std::span<const std::uint32_t> rootless_units() const { return rootless_units_; }
  [[nodiscard]] Mask tail_rows() const { return tail_rows_; }

  /// Each pair that no head rules out is in one pass. False if stopped.
  bool for_each_pass(Budget& budget, const Visit& visit, Thinning thinning = {1, 0});

 private:
  using Span = PlacementStore::Span;

  /// The roots that some queens of the head leave.
  struct Survivors {
    const Diagonals* roots = nullptr;
    std::vector<Span> of_owner;
    std::vector<Diagonals> storage;
  };

  void seat_roots(std::span<const Tallies::Wanted> wanted);
  void prepare_tails(const Tallies& tallies);
  bool place_head(Mask columns, Diagonals taken, Budget& budget, const Visit& visit);
  void sift_roots(Square queen, const Survivors& from, Survivors& to) const;
  void sift_tails(Mask columns, Diagonals taken);
  void pair_up(const Tail* tails, Mask columns, const Visit& visit);

  const OpenBoard& board_;
  const TailKernel& kernel_;
  PlacementStore& roots_;
  PlacementStore& tails_;

  Frame root_frame_;
  Frame tail_frame_;
  Mask tail_rows_ = 0;
  PlacementStore::Rows* all_tails_ = nullptr;
  TailSquares tail_squares_;
  std::vector<int> head_rows_;
  std::vector<Square> head_;
  Thinning thinning_{1, 0};
  std::vector<Survivors> survivors_;  // For each length of the head, from 0.

  std::vector<Seat> seats_;
  std::vector<std::uint32_t> rootless_units_;
  std::vector<std::size_t> entries_of_block_;
  std::size_t most_entries_ = 0;
  std::vector<std::uint16_t> entry_of_rank_;

  std::vector<Tail> sifted_;
  std::vector<Cell> unsorted_;
  std::vector<Cell> cells_;
  std::vector<Plane> table_;
};

}  // namespace queens::counting
