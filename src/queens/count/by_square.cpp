#include <queens/by_square.hpp>

#include "base/budget.hpp"
#include "queens/board/request.hpp"
#include "queens/count/choice.hpp"
#include "queens/count/split_by_square.hpp"
#include "queens/search/conditions/by_square.hpp"
#include "queens/search/conditions/sample.hpp"

namespace queens {

Result<SquareCounts> count_by_square(const Board& board, const BySquareOptions& options) {
  const bool empty = !board.has_conditions();
  validate(board, empty ? BySquareOptions::kMaxEmptySize : BySquareOptions::kMaxSize,
           empty ? "counting an empty board by square" : "counting by square");
  Budget budget(options.limits);
  try {
    if (counting::OpenBoard::can_hold(board)) {
      const Seconds search = conditions::guess_time(board, budget);
      if (const auto open = counting::worth_planning(board, search)) {
        const counting::SplitBySquare split(board, *open);
        if (split.time() < search) return split.count(budget);
      }
    }
  } catch (const Budget::Exhausted&) {
    return budget.result(false,
                         SquareCounts{board.size, 0, std::vector<Count>(board.size * board.size)});
  }
  return conditions::count_by_square(board, budget);
}

}  // namespace queens
