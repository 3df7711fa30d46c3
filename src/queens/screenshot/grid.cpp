// Fitting lines to edges is a Fourier transform. For a trial pitch, each edge is an arrow whose
// angle is its place within that pitch. If the edges lie on evenly spaced lines, the arrows agree:
// their sum is long, and its angle says where the lines are. The regions' borders suffice for that,
// so the lines between them may be dotted, faint or missing.
#include "queens/screenshot/grid.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <map>
#include <numbers>
#include <span>

namespace queens::screenshot {
namespace {

constexpr double kTurn = 2 * std::numbers::pi;
constexpr double kSmallestPitch = 8;
/// How far inside or outside its box a grid's outer line may be, in squares.
constexpr double kSlack = 0.35;
/// The least contrast that counts as a line.
constexpr int kVisible = 8;

std::span<const Edge> edges_between(const std::vector<Edge>& edges, double from, double to) {
  return {std::ranges::lower_bound(edges, static_cast<int>(from), {}, &Edge::across),
          std::ranges::upper_bound(edges, static_cast<int>(to), {}, &Edge::across)};
}

/// All the edges at one place.
struct Arrow {
  double place = 0;
  double weight = 0;
};

std::vector<Arrow> arrows_in(const Edges& edges, const Box& box, int axis) {
  const Span across = box[axis];
  const Span along = box[1 - axis];
  std::vector<Arrow> arrows;
  double heaviest = 0;
  for (const Edge& edge : edges_between(edges[axis], across.from, across.to)) {
    const double length = std::min(edge.along.to, along.to) - std::max(edge.along.from, along.from);
    if (length <= 0) continue;
    // Short edges count for little, since marks have them. So does a frame, which grows outwards.
    double weight = edge.contrast * length * std::min(length, along.length() / 8.0);
    if (std::min(edge.across - across.from, across.to - edge.across) < across.length() / 40.0)
      weight /= 8;
    const double place = edge.across + 0.5;
    if (arrows.empty() || arrows.back().place < place) arrows.push_back({place});
    arrows.back().weight += weight;
    heaviest = std::max(heaviest, arrows.back().weight);
  }
  std::erase_if(arrows, [&](const Arrow& arrow) { return arrow.weight < heaviest / 50; });
  return arrows;
}

struct Fit {
  Ruling ruling;
  double agreement = 0;  ///< 1 if every edge is right on a line.
};

/// The pitches at which the arrows agree better than at the next ones.
std::vector<Fit> fit_rulings(const std::vector<Arrow>& arrows, Span span) {
  constexpr int kStepsInASquare = 20;
  constexpr double kLeastAgreement = 0.4;
  const int steps = static_cast<int>(
      kStepsInASquare * std::min(kLargestGrid + 1.0, 1 + (span.length() / kSmallestPitch)));
  std::vector<std::array<double, 2>> sums(steps);
  double total = 0;
  for (const auto [place, weight] : arrows) {
    const double angle = kTurn * (place - span.from) / span.length() / kStepsInASquare;
    const double cosine = std::cos(angle);
    const double sine = std::sin(angle);
    std::array<double, 2> arrow{weight, 0};
    for (auto& [x, y] : sums) {
      x += arrow[0];
      y += arrow[1];
      arrow = {(arrow[0] * cosine) - (arrow[1] * sine), (arrow[0] * sine) + (arrow[1] * cosine)};
    }
    total += weight;
  }
  const auto length = [&](int step) {
    const auto [x, y] = sums[step];
    return std::sqrt((x * x) + (y * y));
  };
  std::vector<Fit> fits;
  for (int step = (kSmallestGrid - 1) * kStepsInASquare; step + 1 < steps; ++step) {
    if (length(step) <= std::max({kLeastAgreement * total, length(step - 1), length(step + 1)}))
      continue;
    const double room = static_cast<double>(step) / kStepsInASquare;
    const double pitch = span.length() / room;
    double start = std::atan2(sums[step][1], sums[step][0]) / kTurn;
    if (start < -kSlack) start += 1;
    const int squares = static_cast<int>(room - start + kSlack);
    const bool whole = std::max(start, room - start - squares) <= kSlack;
    // A half or a third of the true pitch fits too, so the larger pitch has a start.
    fits.push_back({{span.from + (start * pitch), pitch, squares, whole},
                    (length(step) / total) - (0.15 * std::log2(room))});
  }
  return fits;
}

/// How plainly a line shows near `across`, between two places along it.
int line_contrast(const Pixels& pixels, const Grid& grid, int axis, double across, double from,
                  double to) {
  constexpr int kSamples = 12;
  const int reach = 2 + static_cast<int>(0.08 * grid[axis].pitch);
  Colour least{255, 255, 255};
  Colour most{};
  for (int offset = -reach; offset <= reach; ++offset) {
    Colour sum{};
    for (int sample = 0; sample < kSamples; ++sample) {
      // Even steps could miss every dot of a dotted line.
      const double along = from + ((to - from) * std::fmod((sample + 0.5) * std::numbers::phi, 1));
      const Colour colour = colour_at(pixels, axis, across + offset, along);
      for (const int channel : {0, 1, 2}) sum[channel] += colour[channel];
    }
    for (const int channel : {0, 1, 2}) {
      least[channel] = std::min(least[channel], sum[channel] / kSamples);
      most[channel] = std::max(most[channel], sum[channel] / kSamples);
    }
  }
  return difference(least, most);
}

/// The contrast of each inner line of `axis`, between two places that are given in squares.
std::vector<int> lines_in_strip(const Pixels& pixels, const Grid& grid, int axis, double from,
                                double to) {
  const Ruling& along = grid[1 - axis];
  std::vector<int> contrasts;
  for (int line = 1; line < grid[axis].squares; ++line) {
    contrasts.push_back(
        line_contrast(pixels, grid, axis, grid[axis].line(line), along.line(from), along.line(to)));
  }
  return contrasts;
}

double share_visible(const std::vector<int>& contrasts) {
  const auto visible = std::ranges::count_if(contrasts, [](int one) { return one >= kVisible; });
  return static_cast<double>(visible) / static_cast<double>(contrasts.size());
}

/// Whether the grid has an edge on this side, and the lines that run into it stop there.
bool ends_at(const Pixels& pixels, const Grid& grid, int axis, int side) {
  if (room_beyond(pixels, grid, axis, side) < 1 + (0.15 * grid[axis].pitch)) return true;
  const int end = side * grid[axis].squares;
  const Ruling& along = grid[1 - axis];
  std::vector<int> edge(along.squares);
  for (int square = 0; square < along.squares; ++square) {
    edge[square] = line_contrast(pixels, grid, axis, grid[axis].line(end), along.line(square + 0.2),
                                 along.line(square + 0.8));
  }
  if (share_visible(edge) < 0.6) return false;

  const double out = side == 0 ? -1 : 1;
  const auto inside = lines_in_strip(pixels, grid, 1 - axis, end - (0.2 * out), end - (0.5 * out));
  // A JPEG's colours bleed a little way out of the frame.
  const auto outside = [&](double squares) {
    return grid[axis].line(end + (squares * out)) + (1.5 * out);
  };
  const auto goes_on = [&](int line, int least, double depth) {
    const auto beyond = [&](double index) {
      return line_contrast(pixels, grid, 1 - axis, along.line(index), outside(0.08),
                           outside(depth));
    };
    // A caption shows as much between the lines as on them.
    return beyond(line) >= std::max(least, beyond(line - 0.5) + beyond(line + 0.5));
  };
  int arriving = 0;
  int leaving = 0;
  for (int line = 1; line < along.squares; ++line) {
    const bool arrives = inside[line - 1] >= kVisible;
    arriving += static_cast<int>(arrives);
    const int least = arrives ? std::clamp(inside[line - 1] / 3, kVisible, 32) : 3 * kVisible;
    // A short look stays clear of large marks, and a long one is sure to meet a dash.
    leaving += static_cast<int>(goes_on(line, least, 0.15) || goes_on(line, least, 0.3));
  }
  return leaving == 0 || 2 * leaving < arriving;
}

}  // namespace

std::vector<Grid> fit_grids(const Edges& edges, const Box& box) {
  constexpr std::size_t kMostGrids = 4;
  const std::vector<Fit> columns = fit_rulings(arrows_in(edges, box, 0), box[0]);
  if (columns.empty()) return {};
  const std::vector<Fit> rows = fit_rulings(arrows_in(edges, box, 1), box[1]);
  std::multimap<double, Grid> ranked;
  for (const auto& [x, x_agreement] : columns) {
    for (const auto& [y, y_agreement] : rows) {
      if (std::min(x.squares, y.squares) < kSmallestGrid) continue;
      if (std::max(x.squares, y.squares) > kLargestGrid) continue;
      // Any other shape is only of use for saying what is wrong.
      const bool square = x.squares == y.squares;
      if (square || std::max(x.pitch, y.pitch) < 1.5 * std::min(x.pitch, y.pitch))
        ranked.insert(
            {(square && x.whole && y.whole ? 0 : 0.1) - x_agreement - y_agreement, {x, y}});
    }
  }
  std::vector<Grid> grids;
  for (const auto& [rank, grid] : ranked) {
    if (grids.size() < kMostGrids) grids.push_back(grid);
  }
  return grids;
}

double room_beyond(const Pixels& pixels, const Grid& grid, int axis, int side) {
  return side == 0 ? grid[axis].first : extent(pixels, axis) - grid[axis].last();
}

Outline outline_of(const Pixels& pixels, const Grid& grid) {
  Outline outline{.ruled = true};
  for (const int axis : {0, 1}) {
    std::vector<double> shares(grid[1 - axis].squares);
    for (int strip = 0; strip < std::ssize(shares); ++strip)
      shares[strip] = share_visible(lines_in_strip(pixels, grid, axis, strip + 0.2, strip + 0.8));
    const auto ruled = std::ranges::count_if(shares, [](double share) { return share >= 0.75; });
    if (ruled >= kSmallestGrid && std::min(shares.front(), shares.back()) < 0.3)
      return {Outline::Kind::too_large};
    if (5 * ruled < 4 * std::ssize(shares)) outline.ruled = false;
    if (!ends_at(pixels, grid, axis, 0) || !ends_at(pixels, grid, axis, 1))
      outline.kind = Outline::Kind::too_small;
  }
  // Where few lines can be seen to stop, the box must end with the grid.
  if (!outline.ruled && !(grid[0].whole && grid[1].whole)) outline.kind = Outline::Kind::too_small;
  return outline;
}

bool is_covered(const Edges& edges, const Grid& grid) {
  for (const int axis : {0, 1}) {
    const Ruling& across = grid[axis];
    const Ruling& along = grid[1 - axis];
    for (const Edge& edge : edges_between(edges[axis], across.first, across.last())) {
      const double off_line = std::abs(std::remainder(edge.across - across.first, across.pitch));
      const double length = std::min<double>(edge.along.to, along.last()) -
                            std::max<double>(edge.along.from, along.first);
      if (edge.contrast >= 32 && off_line > 3 + (0.15 * across.pitch) && length > 1.2 * along.pitch)
        return true;
    }
  }
  return false;
}

bool is_patched(const Pixels& pixels, const Grid& grid, const std::vector<int>& regions) {
  const int size = grid[0].squares;
  std::vector<int> contrasts;
  std::map<int, int> plainest;  // Of each region's lines.
  for_neighbours(size, [&](int before, int after) {
    if (regions[before] != regions[after]) return;
    const int axis = after - before == 1 ? 0 : 1;
    const std::array place{after % size, after / size};
    const Ruling& along = grid[1 - axis];
    contrasts.push_back(line_contrast(pixels, grid, axis, grid[axis].line(place[axis]),
                                      along.line(place[1 - axis] + 0.2),
                                      along.line(place[1 - axis] + 0.8)));
    plainest[regions[after]] = std::max(plainest[regions[after]], contrasts.back());
  });
  std::ranges::sort(contrasts);
  return std::ranges::any_of(plainest, [&](const auto& region) {
    const int usual = contrasts[2 * contrasts.size() / 3];
    return usual >= 2 * kVisible && region.second < std::min(kVisible, usual / 4) &&
           is_rectangle(regions, region.first, size);
  });
}

}  // namespace queens::screenshot
