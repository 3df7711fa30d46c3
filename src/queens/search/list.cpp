#include <queens/queens.hpp>

#include "base/budget.hpp"
#include "queens/board/checker.hpp"
#include "queens/board/request.hpp"
#include "queens/search/conditions/enumerate.hpp"
#include "queens/search/list/lister.hpp"
#include "queens/search/list/prefixes.hpp"

namespace queens {

ListResult list(const Board& board, const std::function<void(const Solution&)>& visit,
                const ListOptions& options) {
  const bool empty = !board.has_conditions();
  validate(board, empty ? listing::kMaxSize : Board::kMaxSize,
           empty ? "listing an empty board" : "listing");
  Limits limits = options.limits;
  if (options.idle) limits.poll = options.idle;
  Budget budget(limits);
  const std::uint64_t limit = options.limit.value_or(UINT64_MAX);
  if (limit == 0) return {.finished = true};

  const auto certify_and_visit = [&](const Solution& solution) {
    certify(board, solution);
    visit(solution);
  };
  const auto [finished, visited, statistics] =
      empty ? listing::list_solutions(board.size, options.distinct, limit, budget, visit)
            : conditions::list_solutions(board, options.distinct, limit, budget, certify_and_visit);
  return {finished, visited, statistics};
}

std::vector<std::vector<std::string>> boards(int n) {
  constexpr int kLargestInMemory = 15;  // 2,279,184 boards, in about a gigabyte.
  validate(n, kLargestInMemory, "keeping every solution in memory");
  std::vector<std::vector<std::string>> all;
  list(n, [&](const Solution& solution) {
    std::vector<std::string>& rows = all.emplace_back(n, std::string(n, '.'));
    for (int row = 0; row < n; ++row) rows[row][solution[row]] = 'Q';
  });
  return all;
}

}  // namespace queens
