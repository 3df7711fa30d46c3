// Straight edges suggest boxes (edges.cpp), and a box suggests grids (grid.cpp). Those steps guess
// freely. A grid is a puzzle only if its lines stop at its ends, its squares are plain
// (colours.cpp), and its regions come out clearly and in the right number (borders.cpp,
// regions.cpp). Where some doubt about them is left, the puzzle must also have exactly one
// solution, as published ones do. No other grid of a like size may be in the picture. Last, the
// grid must be seen to be whole (frame.cpp), unless the user has given its size.
#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include <queens/queens.hpp>
#include <queens/screenshot.hpp>

#include "queens/board/request.hpp"
#include "queens/screenshot/colours.hpp"
#include "queens/screenshot/edges.hpp"
#include "queens/screenshot/grid.hpp"
#include "queens/screenshot/picture.hpp"
#include "queens/screenshot/regions.hpp"
#include "text/phrase.hpp"

namespace queens {
namespace screenshot {
namespace {

/// A grid with less than this share of the puzzle's area is an icon or an example.
constexpr double kRivalShare = 0.4;

/// A grid that was seen, whether or not it is a puzzle.
struct Sighting {
  Grid grid;
  bool ruled = false;
  Regions regions{};
  std::vector<Setting> settings{};  ///< Those that might overcome the objection to its regions.

  [[nodiscard]] bool is_puzzle() const { return !regions.of.empty(); }
  /// It is surely a grid, and no chance pattern.
  [[nodiscard]] bool is_certain() const { return ruled || is_puzzle(); }
  [[nodiscard]] bool is_square() const { return grid[0].squares == grid[1].squares; }
  [[nodiscard]] double area() const {
    return grid[0].pitch * grid[0].squares * grid[1].pitch * grid[1].squares;
  }
};

bool overlap(const Grid& a, const Grid& b) {
  const auto on = [&](int axis) {
    return a[axis].line(0.5) < b[axis].last() && b[axis].line(0.5) < a[axis].last();
  };
  return on(0) && on(1);
}

bool is_part_of(const Grid& part, const Grid& whole) {
  return overlap(part, whole) && std::ranges::equal(part, whole, [](const auto& a, const auto& b) {
           return a.squares < b.squares && std::abs(a.pitch - b.pitch) < 0.05 * a.pitch;
         });
}

bool coincide(const Grid& a, const Grid& b) {
  return std::ranges::equal(a, b, [](const Ruling& one, const Ruling& other) {
    return one.squares == other.squares && one.whole == other.whole &&
           std::abs(one.first - other.first) + std::abs(one.last() - other.last()) <
               0.05 * one.pitch;
  });
}

bool has_one_solution(const std::vector<int>& regions, int size, int stars) {
  validate_stars(size, stars);
  Board board(size);
  board.regions = regions;
  board.stars = stars;
  const Limits limits{.threads = 1, .time_limit = std::chrono::seconds(2)};
  const ListResult result = list(board, [](const Solution&) {}, {.limit = 2, .limits = limits});
  return result.finished && result.count == 1;
}

std::optional<Sighting> examine(const Pixels& pixels, const Edges& edges, const Grid& grid,
                                int stars) {
  const auto [outline, ruled] = outline_of(pixels, grid);
  if (outline == Outline::Kind::too_large) return std::nullopt;
  const auto refusal = [&, worth_telling = ruled](Phrase why) -> std::optional<Sighting> {
    if (!worth_telling) return std::nullopt;
    return Sighting{grid, true, {.objection = std::move(why)}};
  };
  const int size = grid[0].squares;
  if (outline == Outline::Kind::too_small) return refusal(phrase("read.picture.cut_off"));
  if (grid[1].squares != size) {
    return refusal(
        phrase("read.picture.not_square", {{"rows", grid[1].squares}, {"columns", size}}));
  }
  if (is_covered(edges, grid)) return refusal(phrase("read.picture.covered"));
  const std::optional<SquareColours> colours = colours_of_squares(pixels, grid);
  if (!colours) return std::nullopt;

  Regions regions = find_regions(pixels, grid, ruled, *colours);
  if (regions.blank && !ruled) return std::nullopt;
  if (!regions.of.empty() && is_patched(pixels, grid, regions.of))
    return Sighting{grid, ruled, {.objection = phrase("read.picture.covered")}};
  const auto is_sound = [&](const std::vector<int>& reading) {
    return has_one_solution(reading, size, stars);
  };
  std::vector<Setting> settings;
  if (std::ranges::any_of(regions.rivals, is_sound)) {
    regions.of.clear();
    regions.objection = phrase("read.picture.two_readings", {{"doubt", regions.objection}});
  } else if (!regions.of.empty() && !regions.objection.empty() && !is_sound(regions.of)) {
    regions.of.clear();
    if (size / 4 > 1) settings = {Setting::stars};
    regions.objection =
        phrase("read.picture.not_unique", {{"doubt", regions.objection}, {"count", stars}});
  }
  regions.objection =
      phrase("read.picture.no_puzzle", {{"size", size}, {"why", regions.objection}});
  return Sighting{grid, ruled, std::move(regions), std::move(settings)};
}

/// About in order of size, down to those that can't rival a puzzle that was found.
std::vector<Sighting> find_grids(const Pixels& pixels, int stars) {
  if (std::min(pixels.width, pixels.height) < kSmallestBox) return {};
  const Edges edges = find_edges(pixels);
  std::vector<Sighting> sightings;
  std::vector<Grid> tried;
  double least_area = 0;
  for (const Box& box : find_boxes(pixels, edges)) {
    if (box[0].length() * box[1].length() < least_area) break;
    const std::vector<Grid> grids = fit_grids(edges, box);
    for (const Grid& grid : grids) {
      const auto is_this = [&](const Grid& old) { return coincide(old, grid); };
      const auto settled = [&](const Sighting& old) {
        return old.is_certain() && old.is_square() && is_this(old.grid);
      };
      if (std::ranges::any_of(sightings, settled)) break;
      if (std::ranges::any_of(tried, is_this)) continue;
      tried.push_back(grid);
      const std::optional<Sighting> sighting = examine(pixels, edges, grid, stars);
      if (!sighting) continue;
      // Only the likeliest grid's faults are worth telling.
      if (sighting->is_puzzle() || &grid == grids.data()) sightings.push_back(*sighting);
      if (sighting->is_puzzle()) least_area = std::max(least_area, kRivalShare * sighting->area());
      if (sighting->is_certain() && sighting->is_square()) break;
    }
  }
  return sightings;
}

Sighting find_puzzle(const Pixels& pixels, int stars) {
  const std::vector<Sighting> all = find_grids(pixels, stars);
  std::vector<Sighting> sightings = all;
  std::erase_if(sightings, [&](const Sighting& one) {
    return one.is_puzzle() && std::ranges::any_of(all, [&](const Sighting& other) {
             const bool surer =
                 other.is_puzzle() && other.regions.wholeness > one.regions.wholeness;
             return (other.ruled && is_part_of(one.grid, other.grid)) ||
                    (surer && overlap(one.grid, other.grid));
           });
  });
  if (sightings.empty()) {
    throw ReadError(
        {phrase("read.picture.no_grid", {{"smallest", kSmallestGrid}, {"largest", kLargestGrid}})});
  }
  const Sighting& best = *std::ranges::max_element(sightings, {}, [](const Sighting& one) {
    return std::tuple(one.is_puzzle(), one.is_certain(), one.area());
  });
  if (!best.is_puzzle()) throw ReadError({best.regions.objection, 0, best.settings});
  for (const Sighting& other : sightings) {
    if (other.area() < kRivalShare * best.area() || other.regions.of == best.regions.of) continue;
    const bool alike = other.grid[0].squares == best.grid[0].squares;
    if (!overlap(other.grid, best.grid) && (other.is_certain() || alike))
      throw ReadError({phrase("read.picture.several")});
    if (other.is_puzzle()) throw ReadError({phrase("read.picture.no_edge")});
  }
  return best;
}

bool is_whole(const Sighting& puzzle, int stars) {
  const Regions& regions = puzzle.regions;
  if (regions.wholeness != Wholeness::likely) return regions.wholeness == Wholeness::seen;
  return has_one_solution(regions.of, puzzle.grid[0].squares, stars);
}

}  // namespace
}  // namespace screenshot

NamedBoard read_screenshot(const Pixels& pixels, const ReadOptions& options) {
  const std::int64_t count = std::int64_t{pixels.width} * pixels.height;
  if (pixels.width < 1 || pixels.height < 1 || count > Pixels::kMaxCount) {
    throw ReadError({phrase("read.picture.pixels", {{"most", Pixels::kMaxCount / 1'000'000},
                                                    {"width", pixels.width},
                                                    {"height", pixels.height}})});
  }
  if (std::ssize(pixels.rgba) != 4 * count) {
    throw std::invalid_argument(fmt::format("{} x {} pixels take {} bytes, not {}", pixels.width,
                                            pixels.height, 4 * count, pixels.rgba.size()));
  }
  if (options.format.value_or(InputFormat::regions) != InputFormat::regions) {
    throw ReadError(
        {.message = phrase("read.picture.only_regions"), .settings = {Setting::input_format}});
  }
  const int stars = options.stars.value_or(1);
  const screenshot::Sighting puzzle = screenshot::find_puzzle(pixels, stars);
  const int size = puzzle.grid[0].squares;
  validate_stars(size, stars);
  if (!options.size && !screenshot::is_whole(puzzle, stars))
    throw ReadError({phrase("read.picture.may_be_a_part", {{"size", size}}), 0, {Setting::size}});

  NamedBoard named = board_of_size(
      size, {.size = options.size, .base = options.base, .diagonals = options.diagonals});
  named.board.regions = named.notation.regions = puzzle.regions.of;
  named.board.stars = named.notation.stars = stars;
  if (!options.stars && options.on_assumed_stars) options.on_assumed_stars(named.board, 0);
  return named;
}

}  // namespace queens
