#include "queens/count/walk.hpp"

namespace queens::counting {

Window window_of(int n, Mask first_rows, int parity) {
  return {.halves = {{{first_rows, parity, false}, {first_rows ^ low_bits(n), 1 - parity, true}}}};
}

// A flip swaps the colours, and so does each step.
Mask moved_rows(int n, Mask black_rows, int steps, bool flipped) {
  const Mask rows = rotated(flipped ? reversed(black_rows, n) : black_rows, steps, n);
  return flipped == (steps % 2 == 1) ? rows : rows ^ low_bits(n);
}

Walk necklace_walk(int n, Mask black_rows) {
  Walk walk;
  bool own_image = false;
  for (int step = 0; step == 0 || moved_rows(n, black_rows, step, false) != black_rows; ++step) {
    Window& window = walk.emplace_back(window_of(n, rotated(black_rows, step, n), step % 2));
    const bool first_moved = step > 0 && (black_rows & bit(step - 1)) != 0;
    if (step > 0) window.changed = {first_moved, !first_moved};
    own_image = own_image || moved_rows(n, black_rows, step, true) == black_rows;
  }
  for (Window& window : walk) window.weight = own_image ? 1 : 2;
  return walk;
}

Walk paired_walk(int n, Mask even_rows, Mask odd_rows) {
  const int evens = (n + 1) / 2;
  int period = 1;
  while (rotated(even_rows, period, evens) != even_rows) ++period;
  int first = 0;
  int last = period - 1;
  // If the reversal is rotation m, rotations t and m - t mirror each other. Walk from axis to axis.
  for (int m = 0; m < period; ++m) {
    if (rotated(even_rows, m, evens) != reversed(even_rows, evens)) continue;
    first = (m + 1) / 2;
    last = (m + period) / 2;
  }
  Walk walk;
  for (int step = first; step <= last; ++step) {
    const Mask even = rotated(even_rows, step, evens);
    Window window = window_of(n, interleaved(even, rotated(odd_rows, step, n / 2)));
    window.weight = even == reversed(even, evens) ? 1 : 2;
    if (step > first) {
      const Mask moved = walk.back().halves[0].rows & 0b11;
      window.changed = {moved != 0, moved != 0b11};
    }
    walk.push_back(window);
  }
  return walk;
}

}  // namespace queens::counting
