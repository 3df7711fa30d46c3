// How many of some units' solutions have a queen on each square of the odd rows and odd columns.
//
// Those queens are the first half's heads and tails. A placement of the first half is a part of as
// many solutions as the second half has placements to go with it, and that is an entry of the
// second half's tally. So with that tally known, one pass over the first half's pairs weighs them
// all.
#pragma once

#include <cstdint>
#include <vector>

#include "queens/count/cpu/half_counter.hpp"

namespace queens::counting {

class SquareShares {
 public:
  /// The plan has neither walks nor weights.
  SquareShares(const Plan& plan, HalfCounter::Tuning tuning);

  /// False if stopped.
  bool add(const Strip& strip, Budget& budget);

  /// Row by row, for the strips so far. The other squares are 0.
  [[nodiscard]] const std::vector<Count>& shares() const { return shares_; }
  [[nodiscard]] std::uint64_t nodes() const { return halves_.nodes(); }

 private:
  void spread_weights(const SlicedHalf& sliced);
  void credit_tails(Mask tail_rows);

  const Plan& plan_;
  TailKernel kernel_ = tail_kernel();
  HalfCounter halves_;
  std::vector<Multiplicity> multiplicities_;
  Tallies first_;
  Tallies second_;
  std::vector<std::uint32_t> weights_;  // By block, entry and lane.
  std::vector<Count> by_plane_;         // Of the table; all zero between strips.
  std::vector<Count> shares_;
};

}  // namespace queens::counting
