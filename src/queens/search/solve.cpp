#include <queens/queens.hpp>

#include "queens/board/checker.hpp"
#include "queens/board/request.hpp"
#include "queens/board/rules.hpp"
#include "queens/search/conditions/find.hpp"
#include "queens/search/single/construction.hpp"
#include "queens/search/single/local_search.hpp"

namespace queens {

SolveResult solve(const Board& board, const SolveOptions& options) {
  validate(board, Board::kMaxSize, "solving");
  const Stop stop = stop_for(options.limits);
  SolveResult result{.finished = true};
  result.statistics.method = options.seed ? "local search" : "construction";
  if (has_conditions(board)) {
    conditions::Found found = conditions::find_solution(board, options.seed, stop);
    result = {found.finished, std::move(found.solution), {std::string(found.method), found.nodes}};
  } else if (board.size != 2 && board.size != 3) {
    result.solution = options.seed ? single::search_locally(board.size, *options.seed, stop,
                                                            result.statistics.nodes)
                                   : single::construct(board.size);
    result.finished = result.solution.has_value();
  }
  if (result.solution) certify(board, *result.solution);
  result.statistics.elapsed = stop.elapsed();
  return result;
}

}  // namespace queens
