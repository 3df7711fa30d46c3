#include "queens/count/plain.hpp"

#include "base/bits.hpp"

namespace queens::counting {
namespace {

/// The ways to finish, given the open columns and the squares of this row that diagonals attack.
std::uint64_t completions(Mask open, Mask falling, Mask rising) {
  if (open == 0) return 1;
  std::uint64_t found = 0;
  for (Mask free = open & ~(falling | rising); free != 0; free &= free - 1) {
    const Mask queen = lowest_bit(free);
    found += completions(open ^ queen, (falling | queen) << 1, (rising | queen) >> 1);
  }
  return found;
}

}  // namespace

std::uint64_t count_plainly(int n) {
  std::uint64_t total = 0;
  for (int column = 0; column <= n - 1 - column; ++column) {
    const Mask queen = bit(column);
    const int mirror_images = column == n - 1 - column ? 1 : 2;
    total += mirror_images * completions(low_bits(n) ^ queen, queen << 1, queen >> 1);
  }
  return total;
}

}  // namespace queens::counting
