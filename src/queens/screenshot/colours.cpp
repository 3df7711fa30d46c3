#include "queens/screenshot/colours.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <cstddef>
#include <utility>

namespace queens::screenshot {
namespace {

/// The most by which compression is taken to change a plain colour.
constexpr int kNoise = 16;

struct Sample {
  Colour colour;
  int weight = 1;
};

/// Marks keep to the middle of a square, so its outermost samples count most.
std::vector<Sample> samples_of(const Pixels& pixels, const Grid& grid, int row, int column) {
  constexpr int kLast = 10;
  const auto place = [&](int axis, int square, int step) {
    const double inset = 0.1 + (1.5 / grid[axis].pitch);
    return grid[axis].line(square + inset + ((1 - (2 * inset)) * step / kLast));
  };
  std::vector<Sample> samples;
  for (int y = 0; y <= kLast; ++y) {
    for (int x = 0; x <= kLast; ++x) {
      samples.push_back({colour_at(pixels, 0, place(0, column, x), place(1, row, y)),
                         x % kLast == 0 || y % kLast == 0 ? 5 : 1});
    }
  }
  return samples;
}

int weight_near(const std::vector<Sample>& samples, const Colour& colour, int tolerance) {
  int weight = 0;
  for (const Sample& sample : samples)
    weight += difference(sample.colour, colour) <= tolerance ? sample.weight : 0;
  return weight;
}

/// Removes the samples of the commonest colour, and returns it with their weight.
Sample take_commonest(std::vector<Sample>& samples) {
  Sample best{{}, 0};
  for (std::size_t index = 0; index < samples.size(); index += 3) {
    const int weight = weight_near(samples, samples[index].colour, kNoise);
    if (weight > best.weight) best = {samples[index].colour, weight};
  }
  std::vector<Colour> alike;
  for (const Sample& sample : samples) {
    if (difference(sample.colour, best.colour) <= 2 * kNoise) alike.push_back(sample.colour);
  }
  const Colour colour = median_colour(alike);
  const int weight = weight_near(samples, colour, 2 * kNoise);
  std::erase_if(samples,
                [&](const Sample& one) { return difference(one.colour, colour) <= 2 * kNoise; });
  return {colour, weight};
}

/// Of a spanning tree.
struct Link {
  int length = INT_MAX;
  int from = 0;
  int to = 0;
};

/// The shortest tree through all the colours, by Prim's method, with its shortest links first.
std::vector<Link> shortest_tree(const std::vector<Colour>& colours) {
  std::vector<Link> waiting;
  for (int square = 1; square < std::ssize(colours); ++square) waiting.push_back({.to = square});
  std::vector<Link> tree;
  for (int newest = 0; !waiting.empty(); newest = tree.back().to) {
    for (Link& link : waiting) {
      const int length = difference(colours[newest], colours[link.to]);
      if (length < link.length) link = {length, newest, link.to};
    }
    const auto shortest = std::ranges::min_element(waiting, {}, &Link::length);
    tree.push_back(*shortest);
    waiting.erase(shortest);
  }
  std::ranges::sort(tree, {}, &Link::length);
  return tree;
}

}  // namespace

Colour median_colour(const std::vector<Colour>& colours) {
  Colour median{};
  for (const int channel : {0, 1, 2}) {
    std::array<int, 256> counts{};
    for (const Colour& colour : colours) ++counts[colour[channel]];
    for (std::size_t seen = counts[0]; 2 * seen < colours.size();)
      seen += counts[++median[channel]];
  }
  return median;
}

std::optional<SquareColours> colours_of_squares(const Pixels& pixels, const Grid& grid) {
  const int size = grid[0].squares;
  SquareColours colours;
  std::vector<Colour> plain;
  std::vector<std::pair<int, Colour>> second_colours;
  double coverage = 0;
  for (int square = 0; square < size * size; ++square) {
    std::vector<Sample> samples = samples_of(pixels, grid, square / size, square % size);
    const int all = weight_near(samples, {}, 255);
    const Sample first = take_commonest(samples);
    const Sample second = take_commonest(samples);
    coverage += static_cast<double>(first.weight) / all;
    colours.of.push_back(first.colour);
    if (2 * second.weight < first.weight) {
      plain.push_back(first.colour);
    } else {
      second_colours.emplace_back(square, second.colour);
    }
  }
  if (coverage < 0.55 * size * size) return std::nullopt;

  // Under hatching or a large mark, a square's own colour is the one that plain squares have too.
  const auto is_known = [&](const Colour& colour) {
    return std::ranges::any_of(
        plain, [&](const Colour& other) { return difference(colour, other) <= kNoise; });
  };
  for (const auto& [square, second] : second_colours) {
    if (!is_known(second)) continue;
    if (is_known(colours.of[square])) {
      colours.mixed = true;
    } else {
      colours.of[square] = second;
    }
  }
  return colours;
}

void even_out(std::vector<Colour>& colours, const Groups& groups) {
  std::vector<std::vector<Colour>> members(groups.count);
  for (std::size_t square = 0; square < colours.size(); ++square)
    members[groups.of[square]].push_back(colours[square]);
  for (std::size_t square = 0; square < colours.size(); ++square)
    colours[square] = median_colour(members[groups.of[square]]);
}

// Joining the squares along the tree's links, shortest first, keeps the groups as far apart as they
// can be. A grouping is clear where the next link is much longer than all those before it.
std::vector<Groups> colour_groupings(const std::vector<Colour>& colours) {
  std::vector<Groups> groupings;
  Groups groups(static_cast<int>(colours.size()));
  int longest = 0;
  for (const Link& link : shortest_tree(colours)) {
    if (link.length >= (2 * longest) + 4) groupings.insert(groupings.begin(), groups);
    if (link.length > kNoise) return groupings;
    groups.join(link.from, link.to);
    longest = link.length;
  }
  groupings.insert(groupings.begin(), groups);
  return groupings;
}

bool is_shade_of(const Colour& shade, const Colour& colour, int tolerance) {
  for (const int veil : {0, 255}) {
    for (int percent = 2; percent <= 50; ++percent) {
      Colour veiled = colour;
      for (int& channel : veiled) channel += (veil - channel) * percent / 100;
      if (difference(veiled, shade) <= tolerance) return true;
    }
  }
  return false;
}

}  // namespace queens::screenshot
