#include "queens/count/symmetric.hpp"

#include <fmt/format.h>

#include "queens/board/request.hpp"
#include "queens/board/symmetry.hpp"
#include "queens/count/published.hpp"
#include "queens/count/turns/half_turn.hpp"
#include "queens/count/turns/quarter_turn.hpp"
#include "queens/search/conditions/enumerate.hpp"

namespace queens::counting {
namespace {

/// A quarter turn moves the queens round in fours, but for one on the centre.
bool leaves_queens_over(int n, Turn turn) { return turn == Turn::quarter && n % 4 > 1; }

Result<Count> count_unchanged_on_empty(int n, Turn turn, Budget& budget) {
  if (leaves_queens_over(n, turn)) return budget.result<Count>(true, 0);
  if (turn == Turn::quarter) return turns::count_quarter_turn(n, budget);
  Result<Count> ours = turns::count_half_turn(n, budget);
  const std::optional<Count> published = published_half_turns(n);
  if (ours.finished && published && ours.answer != *published) {
    throw SelfCheckError(fmt::format(
        "counted {} solutions with half-turn symmetry for n = {}, but the published value is {}",
        ours.answer, n, *published));
  }
  return ours;
}

}  // namespace

Result<Count> count_unchanged(const Board& board, Turn turn, Budget& budget) {
  const bool half = turn == Turn::half;
  if (board.has_conditions()) {
    validate(board, Board::kMaxSize, "counting");
    if (leaves_queens_over(board.size, turn)) return budget.result<Count>(true, 0);
    const Symmetry rotation{.transpose = !half, .flip_rows = half, .flip_columns = true};
    return conditions::count_unchanged_by(board, rotation, budget);
  }
  validate(board, half ? CountOptions::kMaxEmptySize : CountOptions::kMaxQuarterTurnSize,
           half ? "counting an empty board" : "counting an empty board with a quarter turn");
  budget.note_method(half ? "colour split, folded" : "rings of four");
  return count_unchanged_on_empty(board.size, turn, budget);
}

std::optional<Count> count_symmetric(int n, Turn turn, Budget& budget) {
  const Result<Count> all = count_unchanged_on_empty(n, turn, budget);
  return all.finished ? std::optional(all.answer) : std::nullopt;
}

std::optional<Count> count_classes(int n, Count solutions, Budget& budget) {
  if (n == 1) return solutions;  // Every symmetry leaves a single square unchanged.
  const std::optional<Count> half = count_symmetric(n, Turn::half, budget);
  const std::optional<Count> quarter = count_symmetric(n, Turn::quarter, budget);
  if (!half || !quarter) return std::nullopt;
  const Count unchanged = solutions + *half + (2 * *quarter);
  if (unchanged % 8 != 0) {
    throw SelfCheckError(fmt::format(
        "{} solutions, {} with a half turn and {} with a quarter turn cannot all be right",
        solutions, *half, *quarter));
  }
  compare_with_published(n, Counted::classes, unchanged / 8);  // All of those are confirmed.
  return unchanged / 8;
}

}  // namespace queens::counting
