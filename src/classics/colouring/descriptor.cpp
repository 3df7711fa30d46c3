// Colouring, as the front ends see it.
#include "classics/common/descriptor.hpp"

#include "classics/colouring/graph.hpp"

namespace queens::classics::colouring {
namespace {

class ColouringInstance final : public InstanceOf<Colouring> {
 public:
  ColouringInstance(Graph graph, const Request& request)
      : graph_(std::move(graph)),
        rules_{request.get<int>("colours"), request.flag("ignore_loops")},
        format_(static_cast<Format>(request.format)),
        language_(request.language),
        source_(request.source) {}

  [[nodiscard]] Result<Found> solve(const Limits& limits) const override {
    return found(colouring::solve(graph_, rules_, {limits}));
  }
  [[nodiscard]] Result<Found> best(const Limits& limits) const override {
    return found(colouring::best(graph_, rules_, {limits}));
  }
  [[nodiscard]] Result<std::uint64_t> list(const Visit& visit, Limit limit,
                                           const Limits& limits) const override {
    return colouring::list(graph_, rules_, visitor(visit), {limit, limits});
  }
  [[nodiscard]] Result<std::string> count(const Limits& limits) const override {
    return colouring::count(graph_, rules_, {limits});
  }
  [[nodiscard]] replay::Lesson lesson(Language language) const override {
    return colouring::lesson(graph_, rules_, language);
  }
  [[nodiscard]] Notice why_none(const Limits& /*limits*/) const override {
    return colouring::why_none(graph_, rules_, source_);
  }
  [[nodiscard]] std::optional<Notice> likely_slip() const override {
    return fatal_loop(graph_, rules_) ? std::optional(why_none({})) : std::nullopt;
  }
  void require_drawable() const override { colouring::require_drawable(graph_); }
  [[nodiscard]] std::string text() const override { return to_text(graph_); }
  [[nodiscard]] Json value() const override {
    Json names = Json::array();
    for (int vertex = 0; vertex < graph_.vertices; ++vertex) names += name_of(graph_, vertex);
    return {{"names", names}, {"edges", graph_.edges}};
  }

 private:
  void write(const Colouring& colours, const Output& output) const override {
    colouring::write(graph_, colours, format_, output, language_);
  }
  [[nodiscard]] std::vector<int> numbers(const Colouring& colours) const override {
    return colours;
  }

  Graph graph_;
  Rules rules_;
  Format format_;
  Language language_;
  std::string source_;
};

std::vector<TextEntry> from_text(std::string_view text, const Request& request) {
  const ReadOptions options{request.notify, request.get<InputFormat>("input_format")};
  return {{std::make_shared<ColouringInstance>(read(text, options), request)}};
}

InstancePointer from_value(const Json& value, const Request& request) {
  Graph graph{.vertices = static_cast<int>(value.at("names").size())};
  value.at("edges").get_to(graph.edges);
  value.at("names").get_to(graph.names);
  return std::make_shared<ColouringInstance>(std::move(graph), request);
}

}  // namespace

// NOLINTNEXTLINE(misc-use-internal-linkage): the generated list of problems calls it.
Descriptor descriptor() {
  return {.name = "colour",
          .other_name = "color",
          .title = "Colouring",
          .summary = "Colour a graph; best finds the fewest colours",
          .input = {.help = "A graph: edges, neighbours, a matrix, DIMACS or DOT",
                    .value_help = "the vertices' names, and edges between their places from 0",
                    .most_drawn = Graph::kMaxDrawnVertices},
          .settings = {input_format_setting(choices_of(kInputFormatNames)),
                       {.name = "colours",
                        .kind = SettingInfo::Kind::whole,
                        .help = "Use at most M colours",
                        .placeholder = "M",
                        .other_name = "colors",
                        .lowest = 1,
                        .highest = Graph::kMaxVertices,
                        .needed_by = {"list", "count", "trace"},
                        .if_missing = "list, count and trace need the number of colours: give"},
                       {.name = "ignore_loops", .help = "Leave out edges from a vertex to itself"}},
          .formats = {.choices = choices_of(kFormatNames),
                      .in_blocks = name_in(kFormatNames, Format::pairs)},
          .solution = {.noun = "colouring", .numbers_help = "each vertex's colour"},
          .objective = {.unit = "colour"},
          .strategies = choices_of(kStrategies),
          // The states of mainland Australia, in an order that makes the textbook search backtrack.
          .example = {"WA NT\nNSW V\nNT Q\nQ NSW\nWA SA\nNT SA\nQ SA\nNSW SA\nV SA",
                      {{"colours", "3"}}},
          .read = from_text,
          .make = from_value};
}

}  // namespace queens::classics::colouring
