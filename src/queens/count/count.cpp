#include <fmt/format.h>

#include <stdexcept>

#include <queens/queens.hpp>

#include "queens/board/request.hpp"
#include "queens/board/rules.hpp"
#include "queens/count/devices.hpp"
#include "queens/count/published.hpp"
#include "queens/count/run.hpp"
#include "queens/count/symmetric.hpp"
#include "queens/search/conditions/enumerate.hpp"

namespace queens {
namespace {

counting::Plan plan_for(int n, const CountOptions& options) {
  if (!options.row_split) return counting::Plan::whole(n);
  if (options.distinct) {
    throw std::invalid_argument("a row split counts every solution, so it can't be distinct too");
  }
  if (*options.row_split > low_bits(n)) {
    throw std::invalid_argument(
        fmt::format("the row split {:x} names a row past the {} of this board; the largest is {:x}",
                    *options.row_split, n, low_bits(n)));
  }
  return counting::Plan::row_split(n, *options.row_split);
}

CountResult count_with_conditions(const Board& board, const CountOptions& options) {
  validate(board, Board::kMaxSize, "counting");
  if (options.row_split)
    throw std::invalid_argument("a row split is for an empty board, without conditions");
  const conditions::Request request{options.distinct, threads_for(options.limits),
                                    options.progress};
  const Stop stop = stop_for(options.limits);
  const backtrack::Enumeration all = count_solutions(board, request, stop);
  return {.finished = all.finished,
          .count = all.count,
          .statistics = {"search", all.statistics.nodes, request.threads, stop.elapsed()}};
}

}  // namespace

CountResult count(const Board& board, const CountOptions& options) {
  using counting::Counted;
  if (options.device == Device::gpu && (options.distinct || has_conditions(board))) {
    throw std::invalid_argument(
        "a GPU counts every solution of an empty board, so it takes no conditions and is not "
        "distinct");
  }
  if (has_conditions(board)) return count_with_conditions(board, options);
  validate(board, counting::kMaxSize, "counting an empty board");
  const int n = board.size;
  const unsigned threads = threads_for(options.limits);
  Stop stop = stop_for(options.limits);

  const counting::Plan plan = plan_for(n, options);
  const counting::CounterMakers makers = counters_for(plan, options.device, threads);
  const counting::Total total =
      run(plan, scattered_batches(plan), makers, stop, {options.progress});
  CountResult result{.finished = total.finished, .count = total.count};
  if (total.finished && !options.row_split) {
    result.warning = compare_with_published(n, Counted::solutions, total.count);
  }
  if (options.distinct) {
    const std::optional<Count> classes =
        total.finished ? counting::count_classes(n, total.count, threads, stop) : std::nullopt;
    if (classes) result.warning += compare_with_published(n, Counted::classes, *classes);
    result.finished = classes.has_value();
    result.count = classes.value_or(total.count / 8);  // No class has more than 8 solutions.
  }
  result.statistics = {total.method(), total.nodes, static_cast<unsigned>(makers.size()),
                       stop.elapsed()};
  return result;
}

}  // namespace queens
