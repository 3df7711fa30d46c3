#include <queens/queens.hpp>

#include "base/ticker.hpp"
#include "queens/board/checker.hpp"
#include "queens/board/request.hpp"
#include "queens/board/rules.hpp"
#include "queens/search/conditions/enumerate.hpp"
#include "queens/search/list/lister.hpp"
#include "queens/search/list/prefixes.hpp"
#include "queens/vector/target.hpp"

namespace queens {

ListResult list(const Board& board, const std::function<void(const Solution&)>& visit,
                const ListOptions& options) {
  const bool empty = !has_conditions(board);
  validate(board, empty ? listing::kMaxSize : Board::kMaxSize,
           empty ? "listing an empty board" : "listing");
  const unsigned threads = threads_for(options.limits);
  Stop stop = stop_for(options.limits);
  if (options.limit == 0U) return {.finished = true};

  if (!empty) {
    conditions::Request request{options.distinct, threads};
    if (options.idle) request.progress = [&](double /*share*/) { options.idle(); };
    const auto all = list_solutions(board, request, options.limit.value_or(UINT64_MAX), stop,
                                    [&](const Solution& solution) {
                                      certify(board, solution);
                                      visit(solution);
                                    });
    return {all.finished, all.count, {"search", all.statistics.nodes, threads, stop.elapsed()}};
  }

  Ticker ticker(options.idle);
  std::uint64_t visited = 0;
  const listing::Outcome outcome = listing::list_solutions(
      board.size, options.distinct, threads, stop,
      [&](const Solution& solution) {
        visit(solution);
        return ++visited != options.limit;
      },
      [&] { ticker.poll(); });
  return {outcome.finished,
          visited,
          {"row by row, " + vector::target_name(), outcome.nodes, outcome.threads, stop.elapsed()}};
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
