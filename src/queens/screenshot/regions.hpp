// A grid's regions, from its borders and its colours together.
#pragma once

#include <string>
#include <vector>

#include <queens/screenshot.hpp>

#include "queens/screenshot/colours.hpp"
#include "queens/screenshot/frame.hpp"
#include "queens/screenshot/picture.hpp"
#include "text/phrase.hpp"

namespace queens::screenshot {

struct Regions {
  std::vector<int> of{};  ///< As in a Board, or empty if they don't come out right.
  /// Why they don't. If they do: any reason to think that they may not be the puzzle's.
  Phrase objection{};
  std::vector<std::vector<int>> rivals{};  ///< Other readings, if a square is in doubt.
  bool blank = false;                      ///< It has neither colours nor borders.
  Wholeness wholeness = Wholeness::doubtful;
};

/// `ruled` is as in an Outline.
Regions find_regions(const Pixels& pixels, const Grid& grid, bool ruled, SquareColours colours);

}  // namespace queens::screenshot
