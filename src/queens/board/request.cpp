#include "queens/board/request.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

namespace queens {
namespace {

void require_within(const std::vector<int>& numbers, int lowest, int highest,
                    std::string_view what) {
  for (const int number : numbers) {
    if (number >= lowest && number <= highest) continue;
    throw std::invalid_argument(
        fmt::format("{} must be numbered from {} to {}, not {}", what, lowest, highest, number));
  }
}

}  // namespace

void validate(const Board& board, int max_size, std::string_view task) {
  if (board.size < 1 || board.size > max_size) {
    throw std::invalid_argument(
        fmt::format("{} needs a board size from 1 to {}, not {}", task, max_size, board.size));
  }
  for (const Square queen : board.queens) validate(board, queen);
  for (const Square square : board.blocked) validate(board, square);
  const int last = board.size - 1;
  require_within(board.excluded_rising, 0, 2 * last, "a rising diagonal");
  require_within(board.excluded_falling, -last, last, "a falling diagonal");
  require_within(board.regions, 0, last, "a region");
  if (!board.regions.empty() &&
      std::ssize(board.regions) != std::int64_t{board.size} * board.size) {
    throw std::invalid_argument(fmt::format("{0} squares have a region, but the board is {1} x {1}",
                                            board.regions.size(), board.size));
  }
}

void validate(const SquareCounts& counts) {
  if (counts.size < 1 || std::ssize(counts.counts) != std::int64_t{counts.size} * counts.size) {
    throw std::invalid_argument(fmt::format("{0} squares have a count, but the board is {1} x {1}",
                                            counts.counts.size(), counts.size));
  }
  if (std::ranges::max(counts.counts) > counts.total)
    throw std::invalid_argument("a square can't have more solutions than the whole board");
}

void validate_base(int base) { require_within({base}, 0, 1, "the first row"); }

void validate(const Board& board, Square square) {
  if (square.row < 0 || square.row >= board.size || square.column < 0 ||
      square.column >= board.size) {
    throw std::invalid_argument(
        fmt::format("row {0}, column {1} (counted from 0) is off the {2} x {2} board", square.row,
                    square.column, board.size));
  }
}

}  // namespace queens
