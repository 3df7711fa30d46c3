// What a board's given queens leave open, in memory linear in its size.
#pragma once

#include <vector>

#include <queens/types.hpp>

#include "base/budget.hpp"
#include "queens/board/rules.hpp"

namespace queens {

class Openings {
 public:
  explicit Openings(const Board& board);

  /// The lines of one kind that have no given queen, in order. May throw Budget::Exhausted.
  [[nodiscard]] std::vector<int> lines(Line::Kind kind, Budget& budget) const;

  /// Whether a queen could stand on a square whose row and column are open.
  [[nodiscard]] bool is_free(Square square) const {
    return !rising_[square.row + square.column] &&
           !falling_[square.row - square.column + board_.size] && !rules_.blocks(square) &&
           (board_.regions.empty() || !ruled_out_[(square.row * board_.size) + square.column]);
  }

 private:
  const Board& board_;
  Rules rules_;
  std::vector<bool> rising_;
  std::vector<bool> falling_;
  std::vector<bool> ruled_out_;  // Each square, on a board with regions.
};

}  // namespace queens
