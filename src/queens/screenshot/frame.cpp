// A part of a puzzle can be a puzzle too, even one with a single solution, so its regions prove
// nothing. The evidence must come from the grid's four ends: top, right, bottom and left.
//
// A puzzle without borders must show a margin at all four. One with borders must have a frame, a
// border that runs all along an end. As a square part has lost both rows and columns, it is enough
// to see that at two opposite ends, and the picture may stop short at the others.
//
// A cover can pass for a margin, and a dark one for a frame, but it differs from the true ends. So
// the margin must keep its colour on its way round the grid, and every end that has one must be
// framed like the rest. An end that is thick only in places, or runs through squares, shows a cut.
#include "queens/screenshot/frame.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <functional>
#include <span>

#include "queens/screenshot/colours.hpp"
#include "queens/screenshot/grid.hpp"

namespace queens::screenshot {
namespace {

/// The typical colour at `across`, beside the square that is at `place` along that line.
Colour colour_beside(const Pixels& pixels, const Grid& grid, int axis, double across, int place) {
  std::vector<Colour> samples;
  for (int tenth = 1; tenth < 10; ++tenth)
    samples.push_back(colour_at(pixels, axis, across, grid[1 - axis].line(place + (tenth / 10.0))));
  return median_colour(samples);
}

/// JPEG blurs the hue far more than the brightness.
bool are_alike(const Colour& a, const Colour& b) {
  return std::abs(brightness(a) - brightness(b)) <= 12 && difference(a, b) <= 32;
}

/// Whether the inner lines, or the gaps between tiles, reach less far than this from their middles.
bool lines_end_within(const Pixels& pixels, const Grid& grid, int axis, double offset,
                      const std::vector<Colour>& colours) {
  const int size = grid[0].squares;
  int clear = 0;
  for (int line = 1; line < size; ++line) {
    const int across = offset < 0 ? line - 1 : line;
    for (int place = 0; place < size; ++place) {
      const Colour seen = colour_beside(pixels, grid, axis, grid[axis].line(line) + offset, place);
      const Colour own = colours[axis == 0 ? (place * size) + across : (across * size) + place];
      clear += static_cast<int>(std::abs(brightness(seen) - brightness(own)) <= 16);
    }
  }
  return 5 * clear >= 4 * size * (size - 1);
}

/// One of the grid's four ends, with the squares' sides that lie along it.
struct End {
  int axis = 0;
  std::span<const Side> sides;
  double room = 0;               ///< From its line to the picture's edge, in pixels.
  bool roomy = false;            ///< Its margin is more than a sliver.
  std::vector<Colour> margin{};  ///< Beside each square. It is empty if none can be seen.

  [[nodiscard]] double least_weight() const {
    return std::ranges::min_element(sides, {}, &Side::weight)->weight;
  }

  /// Whether its ink reaches equally far into each square, as a line of thick and thin sides does
  /// not.
  [[nodiscard]] bool is_even(const Borders& borders) const {
    const auto [least, most] = std::ranges::minmax_element(sides, {}, &Side::inner_weight);
    return most->inner_weight - least->inner_weight < kLeastGap + (borders.gap / 4);
  }

  [[nodiscard]] bool has_ink() const { return least_weight() > kLeastGap; }

  /// Whether there is any paper between its ink and the picture's edge.
  [[nodiscard]] bool shows_paper() const {
    return std::ranges::all_of(sides, [&](const Side& side) {
      return ((side.weight - side.inner_weight) * side.stretch) + 2.5 < room;
    });
  }

  /// A crop may shave a frame, but what is left reaches as far into the squares as a border would.
  [[nodiscard]] bool is_border(const Borders& borders) const {
    const double reach = least_weight() - (room / sides[0].stretch);
    return least_weight() > borders.limit || (has_ink() && 2 * reach > borders.limit + 0.5);
  }

  /// By how much its sides are darker, or lighter, than both square and margin, the least first.
  [[nodiscard]] std::vector<int> contrasts(const std::vector<Colour>& colours) const {
    std::vector<int> peaks(margin.size());
    for (int place = 0; place < std::ssize(margin); ++place) {
      const auto [low, high] =
          std::minmax({brightness(colours[sides[place].before]), brightness(margin[place])});
      for (const Streak& streak : sides[place].streaks)
        peaks[place] = std::max({peaks[place], low - streak[kCuts / 2], streak[kCuts / 2] - high});
    }
    std::ranges::sort(peaks);
    return peaks;
  }
};

/// Left, right, top and bottom.
std::array<End, 4> ends_of(const Pixels& pixels, const Grid& grid, const std::vector<Side>& sides,
                           bool bordered, const std::vector<Colour>& colours) {
  const int size = grid[0].squares;
  std::array<End, 4> ends;
  for (const int axis : {0, 1}) {
    for (const int side : {0, 1}) {
      End& end = ends[(2 * axis) + side];
      const int first = ((axis * (size + 1)) + (side * size)) * size;
      const double clear_of_a_frame = 1 + (0.15 * grid[axis].pitch);
      end.axis = axis;
      end.sides = std::span(sides).subspan(first, size);
      end.room = room_beyond(pixels, grid, axis, side);
      end.roomy = end.room >= clear_of_a_frame;
      const double offset = (side == 0 ? -1 : 1) * std::min(end.room - 0.5, clear_of_a_frame + 1);
      const auto has_a_sliver = [&] {
        if (bordered) return end.shows_paper();
        return end.room >= 1 && lines_end_within(pixels, grid, axis, offset, colours);
      };
      if (!end.roomy && !has_a_sliver()) continue;
      const double across = grid[axis].line(side * size) + offset;
      for (int place = 0; place < size; ++place)
        end.margin.push_back(colour_beside(pixels, grid, axis, across, place));
    }
  }
  return ends;
}

/// Whether the margin changes only by degrees, as a shadow or a gradient does.
bool has_one_margin(const std::array<End, 4>& ends) {
  const auto& [left, right, top, bottom] = ends;
  std::vector<Colour> round = top.margin;
  round.insert(round.end(), right.margin.begin(), right.margin.end());
  round.insert(round.end(), bottom.margin.rbegin(), bottom.margin.rend());
  round.insert(round.end(), left.margin.rbegin(), left.margin.rend());
  for (int step = 0; step < std::ssize(round); ++step) {
    if (!are_alike(round[step], round[(step + 1) % round.size()])) return false;
  }
  return true;
}

}  // namespace

Wholeness wholeness_of(const Pixels& pixels, const Grid& grid, const std::vector<Side>& sides,
                       const std::optional<Borders>& borders, const std::vector<Colour>& colours) {
  const std::array<End, 4> ends = ends_of(pixels, grid, sides, borders.has_value(), colours);
  // The frame's weight on each axis, for a terminal draws the two differently, and its contrast.
  std::array<double, 2> heaviest{};
  int strongest = 0;
  for (const End& end : ends) {
    if (!end.roomy) continue;
    heaviest[end.axis] = std::max(heaviest[end.axis], end.least_weight());
    strongest = std::max(strongest, end.contrasts(colours)[end.sides.size() / 2]);
  }
  // A grey line is lost on some colours, so its absence says nothing.
  const bool plainly_framed = strongest >= (borders ? 24 : 120);
  const auto is_closed = [&](const End& end) {
    if (end.roomy && plainly_framed && 4 * end.contrasts(colours).back() < strongest) return false;
    if (!borders) return !end.margin.empty();
    // What outweighs every border can only be the frame.
    if (!end.roomy && end.least_weight() > 1.15 * borders->heaviest) return true;
    // A crop that leaves room at one end, but none at another, may have cut along a border.
    if (end.margin.empty() && std::ranges::any_of(ends, &End::roomy)) return false;
    return end.is_border(*borders) && end.least_weight() >= 0.7 * heaviest[end.axis];
  };
  const auto is_sound = [&](const End& end) {
    if (!borders) return is_closed(end);
    return end.is_even(*borders) &&
           (is_closed(end) || (!end.roomy && end.room > -0.15 * grid[end.axis].pitch));
  };
  const auto opposite_ends = [&](const auto& test) {
    return (test(ends[0]) && test(ends[1])) || (test(ends[2]) && test(ends[3]));
  };
  if (!has_one_margin(ends) || !std::ranges::all_of(ends, is_sound)) return Wholeness::doubtful;
  if (opposite_ends(is_closed)) return Wholeness::seen;

  // A crop may shave the frame on every side until no more than even lines are left.
  const bool shaved = std::ranges::all_of(ends, [](const End& end) { return end.room < 1; });
  if (shaved && std::ranges::any_of(ends, is_closed) && opposite_ends(std::mem_fn(&End::has_ink)))
    return Wholeness::likely;
  return Wholeness::doubtful;
}

}  // namespace queens::screenshot
