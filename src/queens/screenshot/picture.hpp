// The colours of a picture, and the place of a grid in it.
//
// Most work is the same for columns as for rows, and is written once for an `axis`. On axis 0 the
// lines are vertical: x runs across them, and y along them. On axis 1 they are horizontal.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <set>
#include <vector>

#include <queens/screenshot.hpp>

namespace queens::screenshot {

using Colour = std::array<int, 3>;

inline int difference(const Colour& a, const Colour& b) {
  return std::max({std::abs(a[0] - b[0]), std::abs(a[1] - b[1]), std::abs(a[2] - b[2])});
}

/// As JPEG defines it, which keeps this sharper than the hue.
inline int brightness(const Colour& colour) {
  return (77 * colour[0] + 150 * colour[1] + 29 * colour[2]) / 256;
}

inline Colour on_white(const std::uint8_t* rgba) {
  const int alpha = rgba[3];
  if (alpha == 255) return {rgba[0], rgba[1], rgba[2]};
  const auto blend = [&](int value) { return 255 - (255 - value) * alpha / 255; };
  return {blend(rgba[0]), blend(rgba[1]), blend(rgba[2])};
}

inline int extent(const Pixels& pixels, int axis) {
  return axis == 0 ? pixels.width : pixels.height;
}

/// Outside the picture, it is the nearest pixel's.
inline Colour colour_at(const Pixels& pixels, int axis, double across, double along) {
  const int x = std::clamp(static_cast<int>(axis == 0 ? across : along), 0, pixels.width - 1);
  const int y = std::clamp(static_cast<int>(axis == 0 ? along : across), 0, pixels.height - 1);
  return on_white(&pixels.rgba[(std::size_t{4} * y * pixels.width) + (std::size_t{4} * x)]);
}

/// Evenly spaced lines, with `squares` between the first and the last.
struct Ruling {
  double first = 0;
  double pitch = 1;
  int squares = 0;
  bool whole = true;  ///< They fill their box, and leave no part of a square over.

  [[nodiscard]] double line(double index) const { return first + (index * pitch); }
  [[nodiscard]] double last() const { return line(squares); }
};

/// By axis.
using Grid = std::array<Ruling, 2>;

/// Calls `visit` with each two squares that share a side, numbered row by row.
void for_neighbours(int size, auto visit) {
  for (int square = 0; square < size * size; ++square) {
    if (square % size > 0) visit(square - 1, square);
    if (square >= size) visit(square - size, square);
  }
}

inline bool is_rectangle(const std::vector<int>& regions, int region, int size) {
  std::set<int> rows;
  std::set<int> columns;
  for (int square = 0; square < size * size; ++square) {
    if (regions[square] != region) continue;
    rows.insert(square / size);
    columns.insert(square % size);
  }
  return std::ranges::count(regions, region) == std::ssize(rows) * std::ssize(columns);
}

/// The squares, divided into groups.
struct Groups {
  std::vector<int> of;  ///< Each square's group. They are numbered in order of first appearance.
  int count = 0;

  /// Every square is alone.
  explicit Groups(int squares) : of(squares) {
    for (int& group : of) group = count++;
  }

  void join(int one_square, int another) {
    const int kept = std::min(of[one_square], of[another]);
    const int gone = std::max(of[one_square], of[another]);
    if (kept == gone) return;
    for (int& group : of) group = group == gone ? kept : group - static_cast<int>(group > gone);
    --count;
  }

  [[nodiscard]] bool together(int one_square, int another) const {
    return of[one_square] == of[another];
  }
};

}  // namespace queens::screenshot
