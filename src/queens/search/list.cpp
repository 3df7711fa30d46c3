#include <fmt/format.h>

#include <queens/notice.hpp>
#include <queens/queens.hpp>

#include "base/budget.hpp"
#include "queens/board/checker.hpp"
#include "queens/board/request.hpp"
#include "queens/board/symmetry.hpp"
#include "queens/search/conditions/enumerate.hpp"
#include "queens/search/list/large_board.hpp"
#include "queens/search/list/lister.hpp"
#include "queens/search/list/prefixes.hpp"

namespace queens {
namespace {

void validate_for_listing(const Board& board, const ListOptions& options) {
  if (board.has_conditions()) return validate(board, Board::kMaxSize, "listing");
  if (board.size > ListOptions::kMaxOrderedSize && board.size <= ListOptions::kMaxLimitedSize &&
      !options.any_order) {
    throw InputError(
        {.message = fmt::format("the first solution of an empty board can be found up to size {}, "
                                "not {}",
                                ListOptions::kMaxOrderedSize, board.size),
         .settings = {Setting::any_order}});
  }
  if (options.limit || options.any_order)
    return validate(board, ListOptions::kMaxLimitedSize, "listing an empty board");
  if (board.size > listing::kMaxSize && board.size <= ListOptions::kMaxLimitedSize) {
    throw InputError(
        {.message = fmt::format("listing all of an empty board needs a size from 1 to {}, not {}",
                                listing::kMaxSize, board.size),
         .settings = {Setting::limit}});
  }
  validate(board, listing::kMaxSize, "listing an empty board");
}

Result<std::uint64_t> list_by_best_method(const Board& board, bool distinct, std::uint64_t limit,
                                          Budget& budget,
                                          const std::function<void(const Solution&)>& visit) {
  const bool empty = !board.has_conditions();
  if (empty && board.size <= listing::kMaxSize)
    return listing::list_solutions(board.size, distinct, limit, budget, visit);

  const auto certify_and_visit = [&](const Solution& solution) {
    certify(board, solution);
    visit(solution);
  };
  const auto symmetries = distinct ? symmetries_of(board) : std::vector<Symmetry>();
  return empty && board.size > ListOptions::kMaxOrderedSize
             ? listing::list_large_board(board.size, symmetries, limit, budget, certify_and_visit)
             : conditions::list_solutions(board, symmetries, limit, budget, certify_and_visit);
}

}  // namespace

ListResult list(const Board& board, const std::function<void(const Solution&)>& visit,
                const ListOptions& options) {
  validate_for_listing(board, options);
  Budget budget(options.limits);
  const std::uint64_t limit = options.limit.value_or(UINT64_MAX);
  if (limit == 0) return {.finished = true};
  const auto [finished, visited, statistics] =
      list_by_best_method(board, options.distinct, limit, budget, visit);
  return {finished, visited, statistics};
}

std::vector<std::vector<std::string>> boards(int n) {
  validate(n, kMaxBoardsSize, "keeping every solution in memory");
  std::vector<std::vector<std::string>> all;
  list(n, [&](const Solution& solution) {
    std::vector<std::string>& rows = all.emplace_back(n, std::string(n, '.'));
    for (int row = 0; row < n; ++row) rows[row][solution[row]] = 'Q';
  });
  return all;
}

}  // namespace queens
