// Counts by square, on the colour split.
//
// One round over the row splits gives the squares in odd rows and odd columns. On a board of even
// size, each of the other three kinds of square is of that kind on a flipped board. A board of odd
// size is given a closed row and column to make it even. Rounds that symmetry makes the same are
// counted once, so an empty board of even size needs only one.
#pragma once

#include <optional>
#include <vector>

#include <queens/by_square.hpp>
#include <queens/shard.hpp>

#include "queens/count/cpu/half_counter.hpp"

namespace queens::counting {

class SplitBySquare {
 public:
  /// `open` is what the board's conditions leave.
  SplitBySquare(const Board& board, const OpenBoard& open);

  /// A guess, for one core.
  [[nodiscard]] Seconds time() const;

  /// If it is stopped, the counts are all 0. Throws SelfCheckError unless every row and column of a
  /// whole count adds up to the same.
  Result<SquareCounts> count(Budget& budget, HalfCounter::Tuning tuning = {},
                             Shard shard = {}) const;

 private:
  struct Round {
    OpenBoard board;
    std::vector<Symmetry> from_ours;  // Each of these turns our board into the round's.
  };

  const Board& board_;
  std::vector<Round> rounds_;
};

}  // namespace queens::counting
