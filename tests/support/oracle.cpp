#include "tests/support/oracle.hpp"

#include <cstdlib>
#include <map>

namespace queens::tests {
namespace {

bool is_safe_from_above(const Solution& columns, int row) {
  for (int above = 0; above < row; ++above) {
    const int apart = std::abs(columns[above] - columns[row]);
    if (apart == 0 || apart == row - above) return false;
  }
  return true;
}

void extend(Solution& columns, int row, std::vector<Solution>& found) {
  const int n = static_cast<int>(columns.size());
  if (row == n) return found.push_back(columns);
  for (columns[row] = 0; columns[row] < n; ++columns[row]) {
    if (is_safe_from_above(columns, row)) extend(columns, row + 1, found);
  }
}

}  // namespace

bool is_solution(const Solution& columns) {
  const int n = static_cast<int>(columns.size());
  for (int row = 0; row < n; ++row) {
    if (columns[row] < 0 || columns[row] >= n || !is_safe_from_above(columns, row)) return false;
  }
  return true;
}

const std::vector<Solution>& all_solutions(int n) {
  static std::map<int, std::vector<Solution>> known;
  const auto [entry, is_new] = known.try_emplace(n);
  Solution columns(n);
  if (is_new) extend(columns, 0, entry->second);
  return entry->second;
}

std::vector<Solution> images_of(const Solution& solution) {
  const int n = static_cast<int>(solution.size());
  std::vector<Solution> images;
  Solution current = solution;
  for (int turns = 0; turns < 4; ++turns) {
    images.push_back(current);
    images.emplace_back(current.rbegin(), current.rend());
    const Solution before = current;
    for (int row = 0; row < n; ++row) current[before[row]] = n - 1 - row;
  }
  return images;
}

std::vector<Square> squares_of(const Solution& solution) {
  std::vector<Square> squares;
  for (const int column : solution) squares.push_back({static_cast<int>(squares.size()), column});
  return squares;
}

}  // namespace queens::tests
