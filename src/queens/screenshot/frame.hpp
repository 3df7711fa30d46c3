// Whether a grid is the whole puzzle, or may be what a cut or a cover has left of a larger one.
#pragma once

#include <optional>
#include <vector>

#include <queens/screenshot.hpp>

#include "queens/screenshot/borders.hpp"
#include "queens/screenshot/picture.hpp"
#include "queens/screenshot/sides.hpp"

namespace queens::screenshot {

enum class Wholeness {
  doubtful,
  likely,  ///< It is cropped so closely that its frame can't be told from a line with no border.
  seen,
};

/// The sides are as find_borders() left them, and `colours` are the squares'.
Wholeness wholeness_of(const Pixels& pixels, const Grid& grid, const std::vector<Side>& sides,
                       const std::optional<Borders>& borders, const std::vector<Colour>& colours);

}  // namespace queens::screenshot
