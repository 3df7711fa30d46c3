#include <queens/queens.hpp>

#include "api/request.hpp"
#include "solvers/list/lister.hpp"
#include "solvers/list/prefixes.hpp"
#include "solvers/vector/target.hpp"
#include "support/ticker.hpp"

namespace queens {

ListResult list(const Board& board, const std::function<void(const Solution&)>& visit,
                const ListOptions& options) {
  validate(board, listing::kMaxSize, "listing");
  const unsigned threads = threads_for(options.limits);
  Stop stop = stop_for(options.limits);
  if (options.limit == 0U) return {.finished = true};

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
