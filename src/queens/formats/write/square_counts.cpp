// Counts by square, as plain text.
#include <queens/by_square.hpp>

#include "queens/board/request.hpp"

namespace queens {

std::string square_counts_to_text(const SquareCounts& counts) {
  validate(counts);
  std::string text;
  for (int row = 0; row < counts.size; ++row) {
    for (int column = 0; column < counts.size; ++column) {
      text += to_string(counts.at({row, column}));
      text += column + 1 < counts.size ? ' ' : '\n';
    }
  }
  return text;
}

}  // namespace queens
