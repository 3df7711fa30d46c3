// The plane geometry that laying out a graph needs.
#pragma once

#include <algorithm>
#include <cmath>
#include <span>

#include "picture/shapes.hpp"

namespace queens::classics::colouring {

using picture::Point;

constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
constexpr Point operator*(double factor, Point a) { return {factor * a.x, factor * a.y}; }
constexpr double dot_product(Point a, Point b) { return (a.x * b.x) + (a.y * b.y); }
constexpr double cross_product(Point a, Point b) { return (a.x * b.y) - (a.y * b.x); }
inline double length_of(Point a) { return std::sqrt(dot_product(a, a)); }

struct Segment {
  Point from;
  Point to;

  /// A quick test: if it says yes, the two are more than `margin` apart.
  [[nodiscard]] bool is_far_from(Segment other, double margin) const {
    return std::min(from.x, to.x) - margin > std::max(other.from.x, other.to.x) ||
           std::max(from.x, to.x) + margin < std::min(other.from.x, other.to.x) ||
           std::min(from.y, to.y) - margin > std::max(other.from.y, other.to.y) ||
           std::max(from.y, to.y) + margin < std::min(other.from.y, other.to.y);
  }

  [[nodiscard]] bool crosses(Segment other) const {
    return parts(other.from, other.to) && other.parts(from, to);
  }

  [[nodiscard]] double distance_to(Point point) const {
    const Point along = to - from;
    const double square = dot_product(along, along);
    const double share = square > 0 ? dot_product(point - from, along) / square : 0;
    return length_of(point - (from + (std::clamp(share, 0.0, 1.0) * along)));
  }

  [[nodiscard]] double distance_to(Segment other) const {
    if (crosses(other)) return 0;
    return std::min({distance_to(other.from), distance_to(other.to), other.distance_to(from),
                     other.distance_to(to)});
  }

  /// Whether the two points are on opposite sides of its line.
  [[nodiscard]] bool parts(Point one, Point other) const {
    return cross_product(to - from, one - from) * cross_product(to - from, other - from) < 0;
  }
};

/// The smallest frame round some points, of which there must be one.
inline picture::Frame bounds_of(std::span<const Point> points) {
  Point least = points.front();
  Point most = least;
  for (const Point point : points) {
    least = {std::min(least.x, point.x), std::min(least.y, point.y)};
    most = {std::max(most.x, point.x), std::max(most.y, point.y)};
  }
  return {least.x, least.y, most.x - least.x, most.y - least.y};
}

}  // namespace queens::classics::colouring
