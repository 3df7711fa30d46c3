// The sides of a grid's squares, and how much ink each has.
#pragma once

#include <array>
#include <vector>

#include <queens/screenshot.hpp>

#include "queens/screenshot/picture.hpp"

namespace queens::screenshot {

inline constexpr int kCuts = 16;
inline constexpr int kMostCuts = 13;
/// Weights that differ by less are alike.
inline constexpr double kLeastGap = 0.15;

/// The brightness at one distance from a side, at places all along it, in ascending order.
using Streak = std::array<int, kCuts>;

struct Side {
  int axis = 0;
  int line = 0;
  /// The squares that it parts. On the frame, both are the one inside.
  int before = 0;
  int after = 0;
  double stretch = 1;  ///< How much wider the picture's shape has made it.
  std::vector<Streak> streaks{};
  int middle = 0;  ///< The streak that is on the line itself.
  double weight = 0;
  double steady_weight = 0;  ///< Of the ink that is in nearly every cut.
  double inner_weight = 0;   ///< On the frame, of the ink between the line and the square.

  [[nodiscard]] bool is_outer() const { return before == after; }
};

/// By axis, then line by line, and then along each line. They are not yet weighed.
std::vector<Side> sides_of(const Pixels& pixels, const Grid& grid);

/// Counts only the ink that is in at least `cuts` of a side's cuts.
void weigh(std::vector<Side>& sides, const std::vector<Colour>& colours, bool dark_ink, int cuts);

}  // namespace queens::screenshot
