#include "queens/board/openings.hpp"

#include <algorithm>

namespace queens {

Openings::Openings(const Board& board)
    : board_(board),
      rules_(board),
      rising_(2 * board.size),
      falling_(2 * board.size),
      ruled_out_(board.regions.size()) {
  const int n = board.size;
  for (const int sum : board.excluded_rising) rising_[sum] = true;
  for (const int difference : board.excluded_falling) falling_[difference + n] = true;
  if (board.regions.empty()) {
    for (const Square queen : board.queens) {
      rising_[queen.row + queen.column] = true;
      falling_[queen.row - queen.column + n] = true;
    }
    return;
  }
  std::vector<bool> filled(n);
  for (const Square queen : board.queens) filled[region_of(board, queen)] = true;
  for (std::size_t i = 0; i < ruled_out_.size(); ++i) ruled_out_[i] = filled[board.regions[i]];
  for (const auto [row, column] : board.queens) {
    for (int near = std::max(row - 1, 0); near <= std::min(row + 1, n - 1); ++near) {
      if (column > 0) ruled_out_[(near * n) + column - 1] = true;
      if (column < n - 1) ruled_out_[(near * n) + column + 1] = true;
    }
  }
}

std::vector<int> Openings::lines(Line::Kind kind, Budget& budget) const {
  std::vector<bool> filled(board_.size);
  for (const Square queen : board_.queens) filled[line_through(board_, queen, kind).index] = true;
  std::vector<int> open;
  open.reserve(board_.size);
  for (int index = 0; index < board_.size; ++index) {
    if (index % Budget::kStepsPerLook == 0) budget.throw_if_exhausted();
    if (!filled[index]) open.push_back(index);
  }
  return open;
}

}  // namespace queens
