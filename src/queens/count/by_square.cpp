#include <queens/by_square.hpp>

#include "base/budget.hpp"
#include "queens/board/request.hpp"
#include "queens/search/conditions/by_square.hpp"

namespace queens {

Result<SquareCounts> count_by_square(const Board& board, const BySquareOptions& options) {
  const bool empty = !board.has_conditions();
  validate(board, empty ? BySquareOptions::kMaxEmptySize : BySquareOptions::kMaxSize,
           empty ? "counting an empty board by square" : "counting by square");
  Budget budget(options.limits);
  return conditions::count_by_square(board, budget);
}

}  // namespace queens
