// The colour of each square, under any mark, and which squares are alike.
#pragma once

#include <optional>
#include <vector>

#include <queens/screenshot.hpp>

#include "queens/screenshot/picture.hpp"

namespace queens::screenshot {

struct SquareColours {
  std::vector<Colour> of;  ///< Row by row.
  bool mixed = false;      ///< Some square shows the colours of two others.
};

Colour median_colour(const std::vector<Colour>& colours);

/// Nothing, unless the squares are mostly plain.
std::optional<SquareColours> colours_of_squares(const Pixels& pixels, const Grid& grid);

/// Gives each square the typical colour of its group.
void even_out(std::vector<Colour>& colours, const Groups& groups);

/// Each way to group the squares such that the groups differ far more than their members do, from
/// the fewest groups to the most.
std::vector<Groups> colour_groupings(const std::vector<Colour>& colours);

/// Whether `shade` is `colour` under a little black or white, as a highlighted square is.
bool is_shade_of(const Colour& shade, const Colour& colour, int tolerance = 5);

}  // namespace queens::screenshot
