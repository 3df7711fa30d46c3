#include "api/request.hpp"

#include <fmt/format.h>

#include <cmath>
#include <stdexcept>

#include "support/workers.hpp"

namespace queens {

void validate(const Board& board, int max_size, std::string_view task) {
  if (board.size < 1 || board.size > max_size) {
    throw std::invalid_argument(
        fmt::format("{} needs a board size from 1 to {}, not {}", task, max_size, board.size));
  }
}

void validate(const Board& board, Square square) {
  if (square.row < 0 || square.row >= board.size || square.column < 0 ||
      square.column >= board.size) {
    throw std::invalid_argument(
        fmt::format("row {0}, column {1} (counted from 0) is off the {2} x {2} board", square.row,
                    square.column, board.size));
  }
}

unsigned threads_for(const Limits& limits) {
  if (limits.threads > kMaxThreads) {
    throw std::invalid_argument(
        fmt::format("at most {} threads can be used, not {}", kMaxThreads, limits.threads));
  }
  return limits.threads == 0 ? available_cores() : limits.threads;
}

Stop stop_for(const Limits& limits) {
  if (limits.time_limit && std::isnan(limits.time_limit->count())) {
    throw std::invalid_argument("the time limit is not a number");
  }
  return {limits.stop, limits.time_limit};
}

}  // namespace queens
