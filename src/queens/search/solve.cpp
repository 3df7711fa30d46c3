#include <utility>

#include <queens/queens.hpp>

#include "queens/board/checker.hpp"
#include "queens/board/request.hpp"
#include "queens/search/conditions/find.hpp"
#include "queens/search/single/construction.hpp"
#include "queens/search/single/local_search.hpp"

namespace queens {
namespace {

Result<std::optional<Solution>> solve_empty(int n, std::optional<std::uint64_t> seed,
                                            Budget& budget) {
  budget.note_method(seed ? "local search" : "construction");
  if (n == 2 || n == 3) return budget.result(true, std::optional<Solution>());
  std::optional<Solution> found =
      seed ? single::search_locally(n, *seed, budget) : single::construct(n);
  const bool finished = found.has_value();
  return budget.result(finished, std::move(found));
}

}  // namespace

SolveResult solve(const Board& board, const SolveOptions& options) {
  validate(board, Board::kMaxSize, "solving");
  Budget budget(options.limits);
  try {
    auto found = board.has_conditions() ? conditions::find_solution(board, options.seed, budget)
                                        : solve_empty(board.size, options.seed, budget);
    if (found.answer) certify(board, *found.answer, budget);
    return {found.finished, std::move(found.answer), budget.statistics()};
  } catch (const Budget::Exhausted&) {
    return {.statistics = budget.statistics()};
  }
}

}  // namespace queens
