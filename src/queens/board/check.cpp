#include <queens/queens.hpp>

#include "queens/board/checker.hpp"
#include "queens/board/request.hpp"

namespace queens {

CheckResult check(const Board& board, std::span<const Square> placement) {
  validate(board, Board::kMaxSize, "checking");
  for (const Square queen : placement) validate(board, queen);
  std::vector<Square> completed;
  if (std::ssize(placement) < board.size)
    placement = completed = with_given_queens(board, placement);
  CheckResult result{.faults = find_faults(board, placement)};
  result.solved = result.faults.empty() && std::ssize(placement) == board.size;
  return result;
}

}  // namespace queens
