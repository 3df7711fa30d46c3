#include <fmt/format.h>

#include <stdexcept>

#include <queens/queens.hpp>

#include "queens/board/request.hpp"
#include "queens/search/weights/optimum.hpp"

namespace queens {

BestResult best(const Board& board, const Weights& weights, const BestOptions& options) {
  validate(board, weights::kMaxSize, "finding the best solution");
  if (std::ssize(weights) != board.size * board.size) {
    throw std::invalid_argument(fmt::format("there are {0} weights, but the board is {1} x {1}",
                                            weights.size(), board.size));
  }
  for (const std::int64_t weight : weights) {
    if (magnitude_of(weight) <= power_of_ten(15)) continue;  // So that every sum fits.
    throw std::invalid_argument(fmt::format("the weight {} is not from -10^15 to 10^15", weight));
  }
  const Stop stop = stop_for(options.limits);
  const weights::Optimum optimum =
      weights::find_optimum(board, {weights.begin(), weights.end()}, options.minimise, stop);
  return {optimum.finished,
          optimum.solution,
          static_cast<std::int64_t>(optimum.sum),
          static_cast<std::int64_t>(optimum.bound),
          {"branch and bound", optimum.nodes, 1, stop.elapsed()}};
}

}  // namespace queens
