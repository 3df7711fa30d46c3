// Borders that close as many pieces as the grid has rows settle the matter, whatever the colours:
// two regions may look alike, and squares may be highlighted or hatched. Otherwise the colours must
// fall clearly into that many groups, which also joins a region that is in several pieces.
#include "queens/screenshot/regions.hpp"

#include <algorithm>
#include <optional>
#include <string_view>
#include <utility>

#include "queens/screenshot/borders.hpp"
#include "queens/screenshot/sides.hpp"
#include "text/phrase.hpp"

namespace queens::screenshot {
namespace {

/// How far a JPEG commonly shifts a square's colour, and how far it may under a large mark.
constexpr int kAlike = 8;
constexpr int kShiftByAMark = 24;

/// Each square that is unlike all its neighbours, with any neighbour of which it is a shade, or
/// from which it differs by at most `tolerance`.
std::vector<std::pair<int, int>> highlights(const std::vector<Colour>& colours,
                                            const Groups& groups, int size, int tolerance = 0) {
  std::vector<bool> has_its_like(colours.size());
  for_neighbours(size, [&](int a, int b) {
    if (groups.together(a, b) && difference(colours[a], colours[b]) <= kAlike)
      has_its_like[a] = has_its_like[b] = true;
  });
  std::vector<std::pair<int, int>> found;
  for_neighbours(size, [&](int a, int b) {
    for (const auto& [square, neighbour] : {std::pair(a, b), std::pair(b, a)}) {
      if (!has_its_like[square] && !groups.together(a, b) &&
          (is_shade_of(colours[square], colours[neighbour]) ||
           difference(colours[a], colours[b]) <= tolerance))
        found.emplace_back(square, neighbour);
    }
  });
  return found;
}

/// With one colour too many, gives a highlighted square back to its region, if only one will do.
void undo_highlight(Groups& groups, const std::vector<Colour>& colours, int size) {
  std::optional<Groups> undone;
  for (const auto& [square, neighbour] : highlights(colours, groups, size)) {
    if (std::ranges::count(groups.of, groups.of[square]) > 1) continue;
    Groups joined = groups;
    joined.join(square, neighbour);
    if (undone && undone->of != joined.of) return;
    undone = joined;
  }
  if (undone) groups = *undone;
}

std::optional<Groups> regions_by_colour(const std::vector<Colour>& colours, int size) {
  for (Groups& groups : colour_groupings(colours)) {
    if (groups.count == size + 1) undo_highlight(groups, colours, size);
    if (groups.count == size) return groups;
  }
  return std::nullopt;
}

Phrase doubt_about_colours(const Groups& regions, const SquareColours& colours,
                           const std::optional<Borders>& borders, int size) {
  Groups pieces(size * size);
  bool divided = false;
  for_neighbours(size, [&](int a, int b) {
    if (!regions.together(a, b)) return;
    pieces.join(a, b);
    divided = divided || (borders && !borders->pieces.together(a, b));
  });
  if (divided) return phrase("read.picture.divided");
  if (pieces.count > size + 2) return phrase("read.picture.scattered");
  for (int a = 0; a < size * size; ++a) {
    for (int b = 0; b < a; ++b) {
      if (!regions.together(a, b) && difference(colours.of[a], colours.of[b]) <= kAlike)
        return phrase("read.picture.alike");
    }
  }
  if (borders && borders->pieces.count >= size) return {};
  if (colours.mixed) return phrase("read.picture.mixed");
  if (!highlights(colours.of, regions, size, kShiftByAMark).empty())
    return phrase("read.picture.highlighted");
  return {};
}

/// The square whose colour is near its region's, but further from it than compression has taken any
/// other, unless it is exactly a shade of it, and so only highlighted.
std::optional<int> odd_square(const Groups& regions, const std::vector<Colour>& colours) {
  std::vector<Colour> usual = colours;
  even_out(usual, regions);
  std::vector<int> errors(colours.size());
  std::ranges::transform(colours, usual, errors.begin(), difference);
  const int odd = static_cast<int>(std::ranges::max_element(errors) - errors.begin());
  const int error = std::exchange(errors[odd], 0);
  const int noise = std::ranges::max(errors);
  const int exact = std::min(3, 1 + noise);
  if (error < noise + 4 || is_shade_of(colours[odd], usual[odd], exact)) return std::nullopt;
  return odd;
}

/// The regions with `square` given to each other one that it touches.
std::vector<std::vector<int>> with_square_moved(const std::vector<int>& regions, int square,
                                                int size) {
  std::vector<std::vector<int>> moved;
  for_neighbours(size, [&](int a, int b) {
    if ((a == square || b == square) && regions[a] != regions[b])
      moved.emplace_back(regions)[square] = regions[a == square ? b : a];
  });
  return moved;
}

/// Whether the colours often change where there is no border.
bool contradict(const Groups& by_colour, const Groups& pieces, int size) {
  int changes = 0;
  int unbordered = 0;
  for_neighbours(size, [&](int a, int b) {
    if (by_colour.together(a, b)) return;
    ++changes;
    unbordered += static_cast<int>(pieces.together(a, b));
  });
  return unbordered > std::max(4, changes / 4);
}

/// Whether one region is all of an outer row and all of an outer column.
bool may_have_a_margin(const std::vector<int>& regions, int size) {
  const auto is_uniform = [&](int first, int step) {
    int length = 1;
    while (length < size && regions[first + (length * step)] == regions[first]) ++length;
    return length == size;
  };
  return (is_uniform(0, 1) || is_uniform(size * (size - 1), 1)) &&
         (is_uniform(0, size) || is_uniform(size - 1, size));
}

/// Other games have n regions too: Sudoku's are of one size, and Shikaku's are rectangles.
Phrase doubt_about_shapes(const std::vector<int>& regions, int size) {
  bool rectangles = true;
  bool equal = true;
  for (int region = 0; region < size; ++region) {
    rectangles = rectangles && is_rectangle(regions, region, size);
    equal = equal && std::ranges::count(regions, region) == size;
  }
  if (equal) return phrase("read.picture.equal");
  return rectangles ? phrase("read.picture.rectangles") : "";
}

Phrase why_no_regions(const std::optional<Borders>& borders, const std::vector<Groups>& groupings,
                      int size) {
  if (borders) return phrase("read.picture.borders", {{"regions", borders->pieces.count}});
  if (groupings.empty() || groupings.front().count > 3 * size)
    return phrase("read.picture.unclear");
  if (groupings.front().count == 1) return phrase("read.picture.one_colour");
  return phrase("read.picture.colours", {{"colours", groupings.front().count}});
}

}  // namespace

Regions find_regions(const Pixels& pixels, const Grid& grid, bool ruled, SquareColours colours) {
  const int size = grid[0].squares;
  std::vector<Side> sides = sides_of(pixels, grid);
  const std::optional<Borders> found = find_borders(sides, size, colours.of);
  std::optional<Groups> by_colour = regions_by_colour(colours.of, size);
  const bool at_odds = found && by_colour && contradict(*by_colour, found->pieces, size);
  // Lines that are meant to be alike may be rounded to two widths.
  const std::optional<Borders> borders =
      at_odds && found->pieces.count != size ? std::nullopt : found;
  if (borders && borders->pieces.count >= size) even_out(colours.of, borders->pieces);
  if (borders && borders->pieces.count > size) by_colour = regions_by_colour(colours.of, size);
  const std::vector<Groups> groupings = colour_groupings(colours.of);

  const bool colourless = !groupings.empty() && groupings.front().count <= 2;
  Regions regions;
  if (borders && borders->pieces.count == size) {
    regions.of = borders->pieces.of;
    if (at_odds) regions.objection = phrase("read.picture.at_odds");
  } else if (by_colour) {
    regions.of = by_colour->of;
    regions.objection = doubt_about_colours(*by_colour, colours, borders, size);
    if (const std::optional<int> odd = odd_square(*by_colour, colours.of)) {
      regions.rivals = with_square_moved(regions.of, *odd, size);
      if (!regions.rivals.empty())
        regions.objection = phrase("read.picture.stray",
                                   {{"row", (*odd / size) + 1}, {"column", (*odd % size) + 1}});
    }
  } else {
    return {
        .objection = phrase("read.picture.needs_regions",
                            {{"size", size}, {"why", why_no_regions(borders, groupings, size)}}),
        .blank = colourless && !borders};
  }
  if (regions.objection.empty()) regions.objection = doubt_about_shapes(regions.of, size);
  if (!ruled && !borders && may_have_a_margin(regions.of, size))
    regions.objection = phrase("read.picture.margin");
  regions.wholeness = wholeness_of(pixels, grid, sides, borders, colours.of);
  return regions;
}

}  // namespace queens::screenshot
