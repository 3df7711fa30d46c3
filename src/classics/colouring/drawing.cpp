#include "classics/colouring/drawing.hpp"

#include <fmt/format.h>

#include <array>
#include <set>
#include <utility>

#include "text/phrase.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace queens::classics::colouring {
namespace {

constexpr int kLongestLine = 14;  // In the columns of a terminal, where an ideograph takes two.

/// Removes and returns as much of the start as fits in `columns`.
std::string_view take_columns(std::string_view& text, int columns) {
  std::string_view rest = text;
  for (std::string_view ahead = text; !ahead.empty(); rest = ahead) {
    columns -= std::max(1, width_of(take_grapheme(ahead)));
    if (columns < 0) break;
  }
  const std::string_view start = text.substr(0, text.size() - rest.size());
  text = rest;
  return start;
}

/// On one line or two. A name too long for two loses its middle, since names that are alike mostly
/// differ at an end.
std::vector<std::string> wrap_name(std::string_view name) {
  constexpr int kShort = 8;
  const int width = width_of(name);
  if (width <= kShort) return {std::string(name)};
  // The most even break after a space or a hyphen.
  std::size_t cut = 0;
  int longer = kLongestLine + 1;
  for (std::size_t at = 1; at < name.size() && width <= (2 * kLongestLine) + 1; ++at) {
    if (!has(" -_", name[at - 1])) continue;
    const int here = std::max(width_of(trim(name.substr(0, at))), width_of(name.substr(at)));
    if (here >= longer) continue;
    longer = here;
    cut = at;
  }
  if (cut > 0) return {std::string(trim(name.substr(0, cut))), std::string(name.substr(cut))};
  if (width <= kLongestLine) return {std::string(name)};
  const std::string first(take_columns(name, std::min(kLongestLine, (width + 1) / 2)));
  const int excess = width_of(name) - kLongestLine;
  if (excess <= 0) return {first, std::string(name)};
  take_columns(name, excess + 1);
  return {first, "…" + std::string(name)};
}

}  // namespace

void require_drawable(const Graph& graph) {
  validate(graph, {});
  const auto too_many = [](std::size_t most, std::size_t found, std::string_view key) {
    return input_error(Setting::format, phrase(key, {{"most", most}, {"found", found}}));
  };
  if (graph.vertices > Graph::kMaxDrawnVertices)
    throw too_many(Graph::kMaxDrawnVertices, graph.vertices, "refusal.graph.drawn_vertices");
  Budget unlimited;
  const std::size_t edges = count_edges(adjacency_of(graph, unlimited));
  if (edges > Graph::kMaxDrawnEdges)
    throw too_many(Graph::kMaxDrawnEdges, edges, "refusal.graph.drawn_edges");
}

std::string_view fill_for(int colour) {
  // The first few differ in lightness too, for grey print and for colour-blind readers.
  constexpr auto kFills =
      std::to_array<std::string_view>({"#f4906f", "#8cc8f5", "#fbe870", "#5fbf9a", "#e3b5ea",
                                       "#c9a26b", "#c4ea9a", "#9c9ce8", "#ffd3c9", "#b9bec4"});
  return kFills[colour % kFills.size()];
}

Drawing::Drawing(const Graph& graph) {
  require_drawable(graph);
  std::vector<double> stretches;
  for (int vertex = 0; vertex < graph.vertices; ++vertex) {
    const std::string whole = name_of(graph, vertex);
    const Caption& caption = captions_.emplace_back(
        Caption{wrap_name(whole), {.size = width_of(whole) <= 2 ? 0.44 : 0.36}});
    double widest = 0;
    for (const std::string& line : caption.lines)
      widest = std::max(widest, picture::text_width(line, caption.lettering));
    // How far a name may reach into the round ends, which is less for two lines.
    const double reach = caption.lines.size() == 1 ? 0.43 : 0.27;
    stretches.push_back(std::max(0.0, (widest / 2) - reach));
  }
  Budget unlimited;
  layout_ = lay_out(adjacency_of(graph, unlimited), stretches);
}

picture::Shape Drawing::body(int vertex, double growth, const picture::Style& style) const {
  const auto [centre, stretch] = layout_.vertices[vertex];
  const double radius = kVertexRadius + growth;
  return picture::box(
      {centre.x - stretch - radius, centre.y - radius, 2 * (stretch + radius), 2 * radius}, style,
      radius);
}

picture::Shape Drawing::name(int vertex) const {
  const auto& [lines, lettering] = captions_[vertex];
  const Point step{0, 1.05 * lettering.size};
  Point at = layout_.vertices[vertex].centre - (0.5 * static_cast<double>(lines.size() - 1) * step);
  picture::Shape shape;
  for (const std::string& line : lines) {
    shape += picture::text(at, line, lettering);
    at = at + step;
  }
  return shape;
}

picture::Shape Drawing::badge(int vertex, int colour, std::string_view ink) const {
  constexpr double kRadius = 0.21;
  const Point at = layout_.vertices[vertex].spine().to + Point{0.38, -0.42};
  const std::string digits = std::to_string(colour + 1);
  const double size = std::min(0.32, 0.54 / static_cast<double>(digits.size()));
  return picture::circle(at, kRadius, {.fill = ink, .stroke = picture::kPaper, .width = 0.03}) +
         picture::text(at, digits, {.size = size, .colour = picture::kPaper, .bold = true});
}

picture::Shape Drawing::painted(int vertex, int colour, std::string_view ink) const {
  return body(vertex, 0, {.fill = fill_for(colour), .stroke = picture::kInk, .width = 0.05}) +
         name(vertex) + badge(vertex, colour, ink);
}

picture::Shape Drawing::curve(const Layout::Edge& edge, const picture::Style& style) const {
  const Layout::Vertex& one = layout_.vertices[edge.one];
  const Layout::Vertex& other = layout_.vertices[edge.other];
  const Point control = layout_.control_of(edge);
  // The parabola's polar form: (t, t) is its point at t, and (s, t) controls its arc from s to t.
  const auto polar = [&](double s, double t) {
    return ((1 - s) * (1 - t) * one.centre) + ((s + t - (2 * s * t)) * control) +
           (s * t * other.centre);
  };
  const auto rim = [&](const Layout::Vertex& vertex, double inside, double outside) {
    for (int halving = 0; halving < 16; ++halving) {
      const double t = (inside + outside) / 2;
      (vertex.spine().distance_to(polar(t, t)) < kVertexRadius ? inside : outside) = t;
    }
    return outside;
  };
  const auto spelt = [](Point point) {
    return picture::number(point.x) + ' ' + picture::number(point.y);
  };
  const double start = rim(one, 0, 1);
  const double end = rim(other, 1, 0);
  const std::string by = edge.bend == 0 ? "L" : 'Q' + spelt(polar(start, end)) + ' ';
  return picture::path('M' + spelt(polar(start, start)) + by + spelt(polar(end, end)), style);
}

picture::Shape Drawing::edge(int one, int other, const picture::Style& style) const {
  if (one == other) {
    const Point start = layout_.vertices[one].spine().from + Point{-0.47, -0.17};
    return picture::path(fmt::format("M{} {}a.24 .24 0 1 1 .3 -.3", picture::number(start.x),
                                     picture::number(start.y)),
                         style);
  }
  const auto ends = [](const Layout::Edge& each) { return std::pair(each.one, each.other); };
  const std::pair wanted(std::min(one, other), std::max(one, other));
  return curve(*std::ranges::find(layout_.edges, wanted, ends), style);
}

picture::Ground Drawing::ground() const {
  picture::Ground ground{.frame = layout_.frame,
                         .shapes = picture::box(layout_.frame, {.fill = picture::kPaper}),
                         .bare_frame = layout_.frame};
  for (const Layout::Edge& each : layout_.edges) ground.shapes += curve(each, kEdgeStroke);
  for (int vertex = 0; vertex < std::ssize(captions_); ++vertex) {
    ground.shapes +=
        body(vertex, 0, {.fill = picture::kPaper, .stroke = picture::kInk, .width = 0.05});
    ground.captions += name(vertex);
  }
  return ground;
}

std::string draw_colouring(const Graph& graph, const Colouring& colouring, Language language) {
  const Drawing drawing(graph);
  const picture::Ground ground = drawing.ground();
  const std::size_t colours = std::set(colouring.begin(), colouring.end()).size();
  std::string file =
      picture::open_document(ground.frame, language.say("caption.graph", {{"count", colours}}), 64);
  file += ground.shapes + '\n';
  for (int vertex = 0; vertex < graph.vertices; ++vertex) {
    // A viewer shows the title as a tip, which has the whole of a name that was cut.
    file += fmt::format("<g><title>{}={}</title>{}</g>\n", picture::escape(name_of(graph, vertex)),
                        colouring[vertex] + 1, drawing.painted(vertex, colouring[vertex]));
  }
  return file.append(picture::kCloseDocument);
}

}  // namespace queens::classics::colouring
