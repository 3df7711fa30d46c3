// A side's weight is the ink in a cut across it: its width in pixels times its strength. Blurring
// spreads ink but keeps the sum, so borders outweigh thin lines at any scale.
#include "queens/screenshot/sides.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace queens::screenshot {
namespace {

Side side_at(const Pixels& pixels, const Grid& grid, int axis, int line, int place) {
  const int size = grid[0].squares;
  const auto square = [&](int across) {
    across = std::clamp(across, 0, size - 1);
    return axis == 0 ? (place * size) + across : (across * size) + place;
  };
  Side side{axis, line, square(line - 1), square(line),
            std::sqrt(grid[axis].pitch / grid[1 - axis].pitch)};
  const int reach = 2 + static_cast<int>(0.1 * grid[axis].pitch);
  const double inset = 0.1 + (1.5 / grid[1 - axis].pitch);
  for (int offset = -reach; offset <= reach; ++offset) {
    const double across = grid[axis].line(line) + offset;
    if (across < 0 || across >= extent(pixels, axis)) continue;
    side.middle += static_cast<int>(offset < 0);
    Streak& streak = side.streaks.emplace_back();
    for (int cut = 0; cut < kCuts; ++cut) {
      // Even steps could land on every dot of a dotted line.
      const double step = std::fmod(cut * std::numbers::phi, 1);
      const double along = grid[1 - axis].line(place + inset + ((1 - (2 * inset)) * step));
      streak[cut] = brightness(colour_at(pixels, axis, across, along));
    }
    std::ranges::sort(streak);
  }
  return side;
}

}  // namespace

std::vector<Side> sides_of(const Pixels& pixels, const Grid& grid) {
  const int size = grid[0].squares;
  std::vector<Side> sides;
  for (const int axis : {0, 1}) {
    for (int line = 0; line <= size; ++line) {
      for (int place = 0; place < size; ++place)
        sides.push_back(side_at(pixels, grid, axis, line, place));
    }
  }
  return sides;
}

void weigh(std::vector<Side>& sides, const std::vector<Colour>& colours, bool dark_ink, int cuts) {
  const auto inkiness = [&](int bright) { return dark_ink ? 255 - bright : bright; };
  const auto level = [&](const Streak& streak) {
    return inkiness(streak[dark_ink ? cuts - 1 : kCuts - cuts]);
  };
  int ink = 0;
  for (const Side& side : sides) {
    if (side.is_outer()) continue;
    for (const Streak& streak : side.streaks) ink = std::max(ink, level(streak));
  }
  for (Side& side : sides) {
    const int paper = std::max(inkiness(brightness(colours[side.before])),
                               inkiness(brightness(colours[side.after])));
    side.weight = side.inner_weight = 0;
    for (int offset = -side.middle; const Streak& streak : side.streaks) {
      const double strength = (level(streak) - paper) / std::max<double>(ink - paper, 48);
      const double weight = strength > 0.1 ? strength / side.stretch : 0;
      side.weight += weight;
      if (side.line == 0 ? offset >= 0 : offset <= 0) side.inner_weight += weight;
      ++offset;
    }
    if (cuts == kMostCuts) side.steady_weight = side.weight;
  }
}

}  // namespace queens::screenshot
