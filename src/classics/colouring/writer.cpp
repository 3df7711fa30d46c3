#include <algorithm>
#include <cmath>
#include <numbers>
#include <ranges>
#include <set>
#include <stdexcept>

#include "classics/colouring/drawing.hpp"
#include "classics/colouring/graph.hpp"
#include "classics/common/arguments.hpp"
#include "replay/subject.hpp"
#include "text/sink.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace queens::classics::colouring {
namespace {

/// As a JSON string. A printable name needs only the escapes that Graphviz has too.
std::string quoted_name(const Graph& graph, int vertex) {
  return replay::json_string(name_of(graph, vertex));
}

void write_line(const Graph& graph, const Colouring& colouring, formats::Sink& sink) {
  for (int vertex = 0; vertex < graph.vertices; ++vertex) {
    if (!graph.names.empty()) sink.put(name_of(graph, vertex) + '=');
    sink.put(colouring[vertex] + 1);
    sink.put(vertex + 1 < graph.vertices ? ' ' : '\n');
  }
}

void write_pairs(const Graph& graph, const Colouring& colouring, formats::Sink& sink) {
  for (int vertex = 0; vertex < graph.vertices; ++vertex)
    sink.put(fmt::format("{} {}\n", name_of(graph, vertex), colouring[vertex] + 1));
}

/// Member by member, since an object that keeps its order takes quadratic time to fill.
void write_json(const Graph& graph, const Colouring& colouring, formats::Sink& sink) {
  for (int vertex = 0; vertex < graph.vertices; ++vertex) {
    sink.put(fmt::format("{}{}:{}", vertex == 0 ? '{' : ',', quoted_name(graph, vertex),
                         colouring[vertex] + 1));
  }
  sink.put("}\n");
}

void write_dot(const Graph& graph, const Colouring& colouring, formats::Sink& sink) {
  validate(graph, {});
  const std::size_t colours = std::set(colouring.begin(), colouring.end()).size();
  sink.put(fmt::format("graph colouring {{\n  label=\"{}\";\n  node [style=filled];\n",
                       plural(colours, "colour")));
  for (int vertex = 0; vertex < graph.vertices; ++vertex) {
    // The golden angle keeps any number of hues apart.
    const double hue = std::fmod(colouring[vertex] / std::numbers::phi, 1.0);
    sink.put(fmt::format(R"(  {} [label={}, fillcolor="{:.3f} 0.45 1.0", xlabel={}];)"
                         "\n",
                         vertex + 1, quoted_name(graph, vertex), hue, colouring[vertex] + 1));
  }
  std::vector<bool> has_loop(graph.vertices);
  for (const auto& [one, other] : graph.edges) has_loop[one] = has_loop[one] || one == other;
  Budget unlimited;
  const Adjacency adjacency = adjacency_of(graph, unlimited);
  for (int vertex = 0; vertex < graph.vertices; ++vertex) {
    if (has_loop[vertex]) sink.put(fmt::format("  {0} -- {0};\n", vertex + 1));
    for (const int other : adjacency[vertex]) {
      if (other > vertex) sink.put(fmt::format("  {} -- {};\n", vertex + 1, other + 1));
    }
  }
  sink.put("}\n");
}

/// In quotes, unless it is a word or a number.
std::string typed_name(const Graph& graph, int vertex, bool always_quoted) {
  std::string name = name_of(graph, vertex);
  bool is_word = !always_quoted;
  for (std::string_view rest = name; is_word && !rest.empty();)
    is_word = is_digit(rest.front()) ? take_code_point(rest).has_value()
                                     : is_alphabetic(take_code_point(rest).value_or(0));
  if (is_word) return name;
  std::string quoted = "\"";
  for (const char c : name) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

/// How many vertices the edges name, if they name them in order from the first.
std::optional<int> vertices_named_in_order(const Graph& graph) {
  int named = 0;
  for (const auto& [one, other] : graph.edges) {
    for (const int end : {one, other}) {
      if (end > named) return std::nullopt;
      if (end == named) ++named;
    }
  }
  return named;
}

std::string as_links(const Graph& graph, bool all_quoted) {
  std::string links;
  std::vector<bool> has_edge(graph.vertices);
  for (const auto& [one, other] : graph.edges) {
    links += fmt::format("{} - {}\n", typed_name(graph, one, all_quoted),
                         typed_name(graph, other, all_quoted));
    has_edge[one] = has_edge[other] = true;
  }
  const std::optional<int> named = vertices_named_in_order(graph);
  std::string alone;
  for (int vertex = named.value_or(0); vertex < graph.vertices; ++vertex) {
    // Whatever is added below it, the first line must not become a title.
    alone += typed_name(graph, vertex, all_quoted || (vertex == 0 && !has_edge[vertex])) + '\n';
  }
  return named ? links + alone : alone + links;
}

bool reads_as(std::string_view text, const Graph& graph) try {
  const Graph back = read(text);
  const auto is_same = [&](int vertex) { return name_of(back, vertex) == name_of(graph, vertex); };
  return back.vertices == graph.vertices && back.edges == graph.edges &&
         std::ranges::all_of(std::views::iota(0, graph.vertices), is_same);
} catch (const ReadError&) {
  return false;
}

}  // namespace

std::string to_text(const Graph& graph) {
  validate(graph, {});
  // Names such as `1` and `end` can make a line look like a title, which quotes rule out.
  for (const bool all_quoted : {false, true}) {
    std::string text = as_links(graph, all_quoted);
    if (reads_as(text, graph)) return text;
  }
  throw std::invalid_argument("the graph's names would not read back; is one empty or repeated?");
}

void write(const Graph& graph, const Colouring& colouring, Format format, const Output& output,
           Language language) {
  require_writable(format, Format::svg, output);
  validate_vertices(graph);
  require(std::ssize(colouring) == graph.vertices, "the graph has {} vertices, but {} are coloured",
          graph.vertices, colouring.size());
  for (const int colour : colouring)
    require(colour >= 0 && colour < Graph::kMaxVertices, "{} is not a colour", colour);
  formats::Sink sink(output);
  if (format == Format::line) write_line(graph, colouring, sink);
  if (format == Format::pairs) write_pairs(graph, colouring, sink);
  if (format == Format::json) write_json(graph, colouring, sink);
  if (format == Format::dot) write_dot(graph, colouring, sink);
  if (format == Format::svg) sink.put(draw_colouring(graph, colouring, language));
  sink.flush();
}

}  // namespace queens::classics::colouring
