// About how long a half takes by each method, without trying any.
//
// The chance that a square is attacked depends mostly on which rows have queens. That gives the
// number of placements after each row, and from those follow
// the steps of a search, and the heads, passes and pairs of a sliced half. What each of them costs
// was fitted to measurements. A wrong guess costs time, and never changes an answer.
#pragma once

#include <array>

#include "base/budget.hpp"
#include "queens/count/cpu/tail_kernel.hpp"
#include "queens/count/cpu/tallies.hpp"

namespace queens::counting {

class HalfCost {
 public:
  struct Slicing {
    int head_rows;
    Seconds time;
  };

  HalfCost(const OpenBoard& board, const Half& half, const Tallies& tallies,
           const TailKernel& kernel);

  /// `shared` with the half's next version.
  [[nodiscard]] Seconds of_search(bool shared) const;
  /// Of looking up or finding its roots, which both methods need.
  [[nodiscard]] Seconds of_placing() const;
  /// A half without odd columns can't be sliced, and takes for ever.
  [[nodiscard]] Slicing best_slicing() const;

 private:
  using ByRows = std::array<double, (kMaxSize / 2) + 1>;

  [[nodiscard]] Seconds of_slicing(int head_rows) const;

  const TailKernel& kernel_;
  int odd_rows_ = 0;
  int odd_columns_;
  double tallies_;
  double entries_;       // Of a tally,
  double wanted_share_;  // and the share of them that is read.
  // After so many of the odd columns' rows, from the centre outwards:
  ByRows heads_{};  // the placements of those rows alone,
  ByRows roots_{};  // and the roots of one tally that fit each.
};

}  // namespace queens::counting
