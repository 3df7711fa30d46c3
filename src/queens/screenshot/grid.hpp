// Grids that fit a box's edges, and whether one is all there.
#pragma once

#include <vector>

#include <queens/screenshot.hpp>

#include "queens/screenshot/edges.hpp"
#include "queens/screenshot/picture.hpp"

namespace queens::screenshot {

inline constexpr int kSmallestGrid = 4;
inline constexpr int kLargestGrid = 32;

/// The few grids on whose lines most of the box's edges lie, the likeliest first.
std::vector<Grid> fit_grids(const Edges& edges, const Box& box);

struct Outline {
  enum class Kind {
    closed,     ///< The lines reach all four sides, and stop there.
    too_large,  ///< They stop short of a side, so this takes in a margin.
    too_small,  ///< They go on past one, so this is only a part.
  };

  Kind kind = Kind::closed;
  bool ruled = false;  ///< Nearly every side of every square can be seen.
};

Outline outline_of(const Pixels& pixels, const Grid& grid);

/// The pixels from an end, 0 for the first and 1 for the last, to the picture's edge.
double room_beyond(const Pixels& pixels, const Grid& grid, int axis, int side);

/// Whether a long edge, such as a dialogue's, runs through the squares.
bool is_covered(const Edges& edges, const Grid& grid);

/// Whether a rectangular region lacks the lines that the others have, and so is really a cover.
bool is_patched(const Pixels& pixels, const Grid& grid, const std::vector<int>& regions);

}  // namespace queens::screenshot
