// Each connected part is placed as points, and then enlarged until its vertices fit between its
// edges. A dense part would have to grow until its names were too small to read, so after a little
// growth its edges may bend instead. The parts are then set in rows.
#include "classics/colouring/layout.hpp"

#include <numeric>
#include <utility>

#include "classics/colouring/graph.hpp"

namespace queens::classics::colouring {
namespace {

constexpr double kClearance = kVertexRadius + kVertexMargin;

/// The edge, as straight pieces that follow it closely.
std::vector<Point> course_of(const Layout& layout, const Layout::Edge& edge) {
  const int pieces = edge.bend == 0 ? 1 : 24;
  const Point from = layout.vertices[edge.one].centre;
  const Point to = layout.vertices[edge.other].centre;
  const Point control = layout.control_of(edge);
  std::vector<Point> course;
  for (int piece = 0; piece <= pieces; ++piece) {
    const double t = static_cast<double>(piece) / pieces;
    course.push_back(((1 - t) * (1 - t) * from) + (2 * t * (1 - t) * control) + (t * t * to));
  }
  return course;
}

bool within(double distance, Segment one, Segment other) {
  return !one.is_far_from(other, distance) && one.distance_to(other) < distance;
}

bool runs_clear(const Layout& layout, const Layout::Edge& edge) {
  const std::vector<Point> course = course_of(layout, edge);
  for (int vertex = 0; vertex < std::ssize(layout.vertices); ++vertex) {
    if (vertex == edge.one || vertex == edge.other) continue;
    for (std::size_t end = 1; end < course.size(); ++end) {
      if (within(kClearance, {course[end - 1], course[end]}, layout.vertices[vertex].spine()))
        return false;
    }
  }
  return true;
}

bool is_crowded(const Layout& layout) {
  constexpr double kLeastGap = 0.65;  // So that an edge between the two can be seen.
  for (std::size_t one = 0; one < layout.vertices.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      if (within((2 * kVertexRadius) + kLeastGap, layout.vertices[one].spine(),
                 layout.vertices[other].spine()))
        return true;
    }
  }
  return false;
}

/// Gives each edge the least bend that clears every vertex, and says whether they all have one.
bool route_edges(Layout& layout, bool may_bend) {
  constexpr int kBends = 24;
  constexpr double kLeastBend = 0.025;
  return std::ranges::all_of(layout.edges, [&](Layout::Edge& edge) {
    for (int bend = 0; bend <= (may_bend ? kBends : 0); ++bend) {
      const int steps = bend % 2 == 0 ? bend / 2 : -(bend + 1) / 2;
      edge.bend = steps * kLeastBend;
      if (runs_clear(layout, edge)) return true;
    }
    return false;
  });
}

picture::Frame frame_round(const Layout& layout) {
  constexpr double kBorder = kClearance + 0.15;
  std::vector<Point> points;
  for (const Layout::Vertex& vertex : layout.vertices) {
    points.push_back(vertex.spine().from - Point{kBorder, kBorder});
    points.push_back(vertex.spine().to + Point{kBorder, kBorder});
  }
  for (const Layout::Edge& edge : layout.edges) {
    for (const Point point : course_of(layout, edge)) {
      points.push_back(point - Point{kVertexMargin, kVertexMargin});
      points.push_back(point + Point{kVertexMargin, kVertexMargin});
    }
  }
  return bounds_of(points);
}

Layout lay_out_part(const Adjacency& graph, const std::vector<double>& stretches) {
  constexpr double kEdgeLength = 2;
  constexpr double kMostGrowthIfStraight = 1.3;
  const std::vector<Point> points = place_vertices(graph);
  Layout layout;
  for (int vertex = 0; vertex < std::ssize(graph); ++vertex) {
    layout.vertices.push_back({.stretch = stretches[vertex]});
    for (const int neighbour : graph[vertex]) {
      if (neighbour > vertex) layout.edges.push_back({vertex, neighbour});
    }
  }
  const double usual_stretch =
      std::reduce(stretches.begin(), stretches.end()) / static_cast<double>(stretches.size());
  // This ends, because the gaps between distinct points grow and the vertices don't.
  for (double growth = 1;;) {
    for (std::size_t vertex = 0; vertex < graph.size(); ++vertex) {
      layout.vertices[vertex].centre =
          growth * Point{(kEdgeLength + (2 * usual_stretch)) * points[vertex].x,
                         kEdgeLength * points[vertex].y};
    }
    if (!is_crowded(layout) && route_edges(layout, growth > kMostGrowthIfStraight)) break;
    growth *= 1.04;
  }
  layout.frame = frame_round(layout);
  return layout;
}

struct Rows {
  std::vector<Point> corners;  ///< The top left of each part.
  Point size;
};

/// In rows no wider than `width`, or than one part. Each is in the middle of its row's height.
Rows in_rows(const std::vector<Layout>& parts, double width) {
  Rows placed;
  for (std::size_t first = 0, end = 0; first < parts.size(); first = end) {
    Point row;
    while (end < parts.size() && (end == first || row.x + parts[end].frame.width <= width)) {
      row = {row.x + parts[end].frame.width, std::max(row.y, parts[end].frame.height)};
      ++end;
    }
    double left = 0;
    for (std::size_t part = first; part < end; ++part) {
      placed.corners.push_back({left, placed.size.y + ((row.y - parts[part].frame.height) / 2)});
      left += parts[part].frame.width;
    }
    placed.size = {std::max(placed.size.x, row.x), placed.size.y + row.y};
  }
  return placed;
}

/// The rows that come out largest on a slide.
Rows best_rows(const std::vector<Layout>& parts) {
  const auto slide_for = [](const Rows& rows) {
    return std::max(rows.size.x / 4, rows.size.y / 3);
  };
  Rows best = in_rows(parts, 0);
  double width = 0;
  for (const Layout& part : parts) {
    width += part.frame.width;
    Rows rows = in_rows(parts, width);
    if (slide_for(rows) < slide_for(best)) best = std::move(rows);
  }
  return best;
}

}  // namespace

Point Layout::control_of(const Edge& edge) const {
  const Point from = vertices[edge.one].centre;
  const Point along = vertices[edge.other].centre - from;
  // A parabola goes half way to its control point.
  return from + (0.5 * along) + (2 * edge.bend * Point{-along.y, along.x});
}

Layout lay_out(const Adjacency& graph, const std::vector<double>& stretches) {
  Budget unlimited;
  std::vector<std::vector<int>> members =
      connected_parts(graph, std::vector<bool>(graph.size()), unlimited);
  // The largest part is first.
  std::ranges::sort(members, {},
                    [](const auto& part) { return std::pair(-std::ssize(part), part.front()); });
  std::vector<Layout> parts;
  for (const std::vector<int>& vertices : members) {
    std::vector<double> own(vertices.size());
    std::ranges::transform(vertices, own.begin(), [&](int vertex) { return stretches[vertex]; });
    parts.push_back(lay_out_part(subgraph(graph, vertices, unlimited), own));
  }

  const Rows placed = best_rows(parts);
  Layout whole{.vertices = std::vector<Layout::Vertex>(graph.size()),
               .frame = {0, 0, placed.size.x, placed.size.y}};
  for (std::size_t index = 0; index < parts.size(); ++index) {
    const Layout& part = parts[index];
    const std::vector<int>& number = members[index];
    const Point shift = placed.corners[index] - Point{part.frame.left, part.frame.top};
    for (std::size_t vertex = 0; vertex < number.size(); ++vertex) {
      const auto [centre, stretch] = part.vertices[vertex];
      whole.vertices[number[vertex]] = {centre + shift, stretch};
    }
    for (const auto& [one, other, bend] : part.edges)
      whole.edges.push_back({number[one], number[other], bend});
  }
  return whole;
}

}  // namespace queens::classics::colouring
