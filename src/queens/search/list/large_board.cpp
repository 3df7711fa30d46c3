// To find the very first solution, a search must prove that every earlier way to fill the top rows
// is a dead end. But the solutions after a known one are near at hand: first those that differ from
// it only from the last row on, then from the row before that, and so on. Each of those is a board
// with conditions, and only a few dozen open rows.
#include "queens/search/list/large_board.hpp"

#include <optional>

#include "queens/search/conditions/enumerate.hpp"
#include "queens/search/single/local_search.hpp"

namespace queens::listing {
namespace {

/// The board whose solutions agree with `start` above `row`, and are further right in that row.
Board branching_off(const Solution& start, int row) {
  const int n = static_cast<int>(start.size());
  Board board = n;
  for (int above = 0; above < row; ++above) board.queens.push_back({above, start[above]});
  // The other columns are taken by the queens above.
  for (int open = row; open < n; ++open) {
    if (start[open] <= start[row]) board.blocked.push_back({row, start[open]});
  }
  return board;
}

}  // namespace

Result<std::uint64_t> list_large_board(int n, std::span<const Symmetry> symmetries,
                                       std::uint64_t limit, Budget& budget,
                                       const std::function<void(const Solution&)>& visit) {
  std::optional<Solution> found;
  try {
    found = single::search_locally(n, /*seed=*/0, budget);
  } catch (const Budget::Exhausted&) {
    found.reset();
  }
  if (!found) return budget.result<std::uint64_t>(false, 0);

  // The first of its class, so that many of those after it are the first of theirs.
  const Solution start = first_of_class(*found, kSymmetries);
  visit(start);
  std::uint64_t visited = 1;
  for (int row = n - 1; row >= 0 && visited < limit; --row) {
    const Result<std::uint64_t> more = conditions::list_solutions(
        branching_off(start, row), symmetries, limit - visited, budget, visit);
    visited += more.answer;
    if (!more.finished) return budget.result(false, visited);
  }
  return budget.result(true, visited);
}

}  // namespace queens::listing
