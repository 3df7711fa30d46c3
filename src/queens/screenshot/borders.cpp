// The sides' weights are split at a clear gap, and never by how many regions come of it. The split
// must also be closed: every heavy side parts two different pieces. One side that is misjudged
// breaks that or changes the number of pieces, so it takes two that cancel out to misread a puzzle.
#include "queens/screenshot/borders.hpp"

#include <algorithm>
#include <cstddef>

#include "queens/screenshot/colours.hpp"

namespace queens::screenshot {
namespace {

/// The pieces, if the sides that are heavier than `limit` close them, and few of those are broken.
std::optional<Borders> split_at(const std::vector<Side>& sides, int size, double limit,
                                double gap) {
  Borders borders{Groups(size * size), limit, gap};
  for (const Side& side : sides) {
    if (side.weight <= limit) borders.pieces.join(side.before, side.after);
  }
  int heavy = 0;
  int broken = 0;
  for (const Side& side : sides) {
    if (side.weight <= limit || side.is_outer()) continue;
    if (borders.pieces.together(side.before, side.after)) return std::nullopt;
    ++heavy;
    borders.heaviest = std::max(borders.heaviest, side.weight);
    broken += static_cast<int>(side.steady_weight < side.weight / 2);
  }
  if (broken > std::min(3, heavy / 4) || borders.pieces.count > 3 * size) return std::nullopt;
  return borders;
}

/// The closed split with the widest gap.
std::optional<Borders> clearest_split(const std::vector<Side>& sides, int size) {
  std::vector<double> weights;
  for (const Side& side : sides) {
    if (!side.is_outer()) weights.push_back(side.weight);
  }
  std::ranges::sort(weights);
  std::optional<Borders> clearest;
  double widest = 0;
  for (std::size_t light = 1; light + size <= weights.size(); ++light) {
    const double below = weights[light - 1];
    const double gap = weights[light] - below;
    if (gap < std::max(widest, kLeastGap + (0.15 * below))) continue;
    if (const std::optional<Borders> borders = split_at(sides, size, below + (gap / 2), gap)) {
      clearest = borders;
      widest = gap;
    }
  }
  return clearest;
}

}  // namespace

std::optional<Borders> find_borders(std::vector<Side>& sides, int size,
                                    const std::vector<Colour>& colours) {
  // Asking for ink in most cuts leaves out dashes, hatching and marks. Asking for it in a few finds
  // a border that a pointer partly hides.
  const bool light_paper = brightness(median_colour(colours)) >= 64;
  for (const bool dark_ink : {light_paper, !light_paper}) {
    for (const int cuts : {kMostCuts, kCuts / 2, kCuts - kMostCuts}) {
      weigh(sides, colours, dark_ink, cuts);
      if (std::optional<Borders> borders = clearest_split(sides, size)) return borders;
    }
  }
  return std::nullopt;
}

}  // namespace queens::screenshot
