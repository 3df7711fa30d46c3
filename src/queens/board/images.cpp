#include <array>
#include <stdexcept>
#include <vector>

#include <queens/images.hpp>

#include "queens/board/symmetry.hpp"

namespace queens {
namespace {

/// In the order of Motion.
constexpr auto kSymmetryOfMotion =
    std::to_array<Symmetry>({{},
                             {.transpose = true, .flip_columns = true},
                             {.flip_rows = true, .flip_columns = true},
                             {.transpose = true, .flip_rows = true},
                             {.flip_columns = true},
                             {.flip_rows = true},
                             {.transpose = true},
                             {.transpose = true, .flip_rows = true, .flip_columns = true}});

}  // namespace

Solution symmetric_image(const Solution& solution, Motion motion) {
  const Symmetry symmetry = kSymmetryOfMotion.at(static_cast<int>(motion));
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
