// The pieces into which thick borders divide a grid.
#pragma once

#include <optional>
#include <vector>

#include "queens/screenshot/picture.hpp"
#include "queens/screenshot/sides.hpp"

namespace queens::screenshot {

struct Borders {
  Groups pieces;
  double limit = 0;     ///< The weight that is halfway between the thin sides and the thick,
  double gap = 0;       ///< and how far apart those are.
  double heaviest = 0;  ///< Of the sides inside the grid.
};

/// Nothing, unless the lines are clearly of two weights, and no heavy one has a loose end.
/// The sides are left with the weights that showed the borders.
std::optional<Borders> find_borders(std::vector<Side>& sides, int size,
                                    const std::vector<Colour>& colours);

}  // namespace queens::screenshot
