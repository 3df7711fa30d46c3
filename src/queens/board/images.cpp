#include <stdexcept>
#include <vector>

#include <queens/images.hpp>

#include "queens/board/symmetry.hpp"

namespace queens {
namespace {

Symmetry symmetry_for(Motion motion) {
  switch (motion) {
    case Motion::none:
      return {};
    case Motion::turn_right:
      return {.transpose = true, .flip_columns = true};
    case Motion::half_turn:
      return {.flip_rows = true, .flip_columns = true};
    case Motion::turn_left:
      return {.transpose = true, .flip_rows = true};
    case Motion::swap_left_right:
      return {.flip_columns = true};
    case Motion::swap_top_bottom:
      return {.flip_rows = true};
    case Motion::reflect_in_falling:
      return {.transpose = true};
    case Motion::reflect_in_rising:
      return {.transpose = true, .flip_rows = true, .flip_columns = true};
  }
  throw std::invalid_argument("there is no such motion");
}

}  // namespace

Solution symmetric_image(const Solution& solution, Motion motion) {
  const Symmetry symmetry = symmetry_for(motion);
  const int size = static_cast<int>(solution.size());
  std::vector<bool> taken(size);
  Solution image(size);
  for (int row = 0; row < size; ++row) {
    const int column = solution[row];
    if (column < 0 || column >= size || taken[column])
      throw std::invalid_argument("a symmetric image needs one queen in each column");
    taken[column] = true;
    const Square moved = symmetry.image({row, column}, size);
    image[moved.row] = moved.column;
  }
  return image;
}

}  // namespace queens
