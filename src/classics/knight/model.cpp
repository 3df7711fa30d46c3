#include "classics/knight/model.hpp"

#include <array>

namespace queens::classics::knight {

Graph leaps_among(const std::vector<Square>& squares) {
  constexpr std::array<Square, 8> kLeaps{
      {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}};
  Graph leaps(squares.size());
  for (std::size_t from = 0; from < squares.size(); ++from) {
    for (const Square leap : kLeaps) {
      const Square to{squares[from].row + leap.row, squares[from].column + leap.column};
      const auto found = std::ranges::lower_bound(squares, to);
      if (found != squares.end() && *found == to)
        leaps[from].push_back(static_cast<int>(found - squares.begin()));
    }
  }
  return leaps;
}

std::vector<Square> squares_of(int rows, int columns) {
  std::vector<Square> squares(static_cast<std::size_t>(rows) * columns);
  for (int i = 0; i < std::ssize(squares); ++i) squares[i] = {i / columns, i % columns};
  return squares;
}

}  // namespace queens::classics::knight
