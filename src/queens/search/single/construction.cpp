// Two staircases of knight's moves: the columns 2, 4, 6, ... and then 1, 3, 5, ..., counted from 1.
// They share a diagonal only when n mod 6 is 2 or 3, where moving a few queens mends it. This is a
// form of the constructions of Pauls (1874) and of Hoffman, Loessi and Moore (1969).
#include "queens/search/single/construction.hpp"

#include <algorithm>

namespace queens::single {

Solution construct(int n) {
  Solution columns;
  columns.reserve(n);
  for (int column = 1; column < n; column += 2) columns.push_back(column);
  for (int column = 0; column < n; column += 2) columns.push_back(column);
  const auto second = columns.begin() + (n / 2);
  if (n % 6 == 2) {  // 2, 4, 6, ...; 3, 1, 7, 9, ..., 5
    std::iter_swap(second, second + 1);
    std::rotate(second + 2, second + 3, columns.end());
  } else if (n % 6 == 3) {  // 4, 6, ..., 2; 5, 7, ..., 1, 3
    std::rotate(columns.begin(), columns.begin() + 1, second);
    std::rotate(second, second + 2, columns.end());
  }
  return columns;
}

}  // namespace queens::single
