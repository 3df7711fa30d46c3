// For each square, how many solutions have a queen on it: as numbers, as text, or as a heat map.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include <queens/limits.hpp>
#include <queens/notation.hpp>
#include <queens/result.hpp>
#include <queens/types.hpp>

#pragma GCC visibility push(default)
namespace queens {

struct SquareCounts {
  int size = 0;
  Count total = 0;              ///< Of the solutions. Each row and each column adds up to this.
  std::vector<Count> counts{};  ///< Row by row. A given queen's square has the total.

  /// The square must be on the board.
  [[nodiscard]] Count at(Square square) const {
    return counts[(static_cast<std::size_t>(square.row) * size) + square.column];
  }
};

struct BySquareOptions {
  static constexpr int kMaxEmptySize = 32;  ///< Of a board without conditions,
  static constexpr int kMaxSize = 1000;     ///< and of one with them.

  Limits limits{};
};

/// If it is stopped, the counts mean nothing. A board outside the limits
/// throws std::invalid_argument.
Result<SquareCounts> count_by_square(const Board& board, const BySquareOptions& options = {});

/// A line for each row, with a space between the numbers. <queens/json.hpp> has them as JSON.
std::string square_counts_to_text(const SquareCounts& counts);

/// A heat map of the board's counts, which also shows its conditions. The rows and columns are
/// labelled in its notation.
std::string square_counts_to_svg(const SquareCounts& counts, const NamedBoard& named);

}  // namespace queens
#pragma GCC visibility pop
