// Colouring a graph so that no edge joins two vertices of one colour. See also common.hpp.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <queens/classics/common.hpp>
#include <queens/language.hpp>
#include <queens/replay.hpp>

#pragma GCC visibility push(default)
namespace queens::classics::colouring {

struct Graph {
  static constexpr int kMaxVertices = 1'000'000;
  static constexpr std::size_t kMaxEdges = 20'000'000;
  /// The most that a picture may have. An edge that is repeated counts once.
  static constexpr int kMaxDrawnVertices = 200;
  static constexpr std::size_t kMaxDrawnEdges = 1'000;
  /// The most vertices that a lesson may have, and the most colours.
  static constexpr int kMaxTracedVertices = 1'000;

  int vertices = 0;  ///< From 1 to kMaxVertices.
  /// An edge may be repeated, in either direction. One from a vertex to itself is a loop.
  std::vector<std::pair<int, int>> edges{};
  /// One for each vertex, or none: then people see the vertices numbered from 1.
  std::vector<std::string> names{};
  std::size_t first_loop_line = 0;  ///< In the text that it was read from, or 0.
};

/// What counts as a colouring.
struct Rules {
  std::optional<int> colours{};  ///< At most this many: from 1 to Graph::kMaxVertices.
  bool ignore_loops = false;     ///< Otherwise a graph with a loop has no colouring.
};

/// Each vertex's colour.
using Colouring = std::vector<int>;

struct Options {
  Limits limits{};
};

struct ListOptions {
  std::optional<std::uint64_t> limit{};  ///< Stop after this many.
  Limits limits{};
};

/// One colouring, with its colours numbered as they first appear. Without a number of colours, a
/// good one that is found in nearly linear time.
Result<std::optional<Colouring>> solve(const Graph& graph, const Rules& rules = {},
                                       const Options& options = {});

/// A colouring with the fewest colours. The value is their number, and the bound a lower one.
Result<Best<Colouring, int>> best(const Graph& graph, const Rules& rules = {},
                                  const Options& options = {});

/// Calls `visit`, on the calling thread, for each colouring, and says how many it visited. Colours
/// are labelled, so swapping two gives another colouring. The rules must give their number.
Result<std::uint64_t> list(const Graph& graph, const Rules& rules,
                           const std::function<void(const Colouring&)>& visit,
                           const ListOptions& options = {});

/// How many colourings list() would visit, in decimal. Empty unless it finished.
Result<std::string> count(const Graph& graph, const Rules& rules, const Options& options = {});

/// The searches to watch, which find the colourings that list() does. `textbook` takes the vertices
/// in order. `dsatur` takes the one whose neighbours have the most different colours, or of those
/// the one with the most uncoloured neighbours. The rules must give the number of colours.
replay::Lesson lesson(const Graph& graph, const Rules& rules, Language language = {});
inline constexpr std::array kStrategies{"textbook", "dsatur"};

enum class InputFormat {
  edges,      ///< Two names on each line, or printed pairs such as `(0, 1)`.
  links,      ///< `A-B`, `A -> B`.
  adjacency,  ///< Each vertex and its neighbours.
  counted,    ///< The numbers of vertices and edges, and then the edges.
  matrix,     ///< Of up to 2000 vertices.
  dimacs,
  dot,
  matrix_market,
  headed,  ///< Edges, links or neighbours, below a line that is a header or a title.
};
inline constexpr std::array kInputFormatNames{"edges",  "links", "adjacency", "counted", "matrix",
                                              "dimacs", "dot",   "mtx",       "headed"};

struct ReadOptions {
  Notify notify{};  ///< Hears of lines that were left out because they can't be data.
  std::optional<InputFormat> format{};  ///< Otherwise it is recognised, or is in doubt.
};

/// Throws ReadError.
Graph read(std::string_view text, const ReadOptions& options = {});

/// A text for people to edit, which read() turns back into the same graph: a line such as
/// `WA - NT` for each edge. Throws std::invalid_argument if a name is empty or repeated.
std::string to_text(const Graph& graph);

/// People see colours numbered from 1.
enum class Format {
  line,   ///< `WA=1 NT=2`, or `1 2` for vertices without names.
  pairs,  ///< A vertex and its colour on each line.
  json,   ///< `{"WA":1,"NT":2}`.
  dot,    ///< The graph for Graphviz, with each vertex filled in its colour.
  svg,    ///< A picture, with each vertex's name, its colour and that colour's number.
};
inline constexpr std::array kFormatNames{"line", "pairs", "json", "dot", "svg"};

/// Writes a colour for each vertex, whether or not neighbours differ, and a last line break.
/// Throws InputError if the graph is too large for a picture.
void write(const Graph& graph, const Colouring& colouring, Format format, const Output& output,
           Language language = {});

}  // namespace queens::classics::colouring
#pragma GCC visibility pop
