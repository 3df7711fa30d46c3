#include "board/symmetry.hpp"

namespace queens {

bool is_first_of_class(const Solution& solution, std::span<const Symmetry> symmetries) {
  const int size = static_cast<int>(solution.size());
  Solution image(solution.size());
  for (const Symmetry symmetry : symmetries) {
    for (int row = 0; row < size; ++row) {
      const Square moved = symmetry.image({row, solution[row]}, size);
      image[moved.row] = moved.column;
    }
    if (image < solution) return false;
  }
  return true;
}

}  // namespace queens
