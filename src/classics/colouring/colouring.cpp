#include <queens/classics/colouring.hpp>

#include "classics/colouring/search.hpp"
#include "text/strings.hpp"

namespace queens::classics::colouring {
namespace {

/// The graph to search, or nothing if a loop has already settled the question.
std::optional<Adjacency> prepare(const Graph& graph, const Rules& rules, Budget& budget) {
  validate(graph, rules);
  if (fatal_loop(graph, rules)) {
    budget.note_method("a loop");
    return std::nullopt;
  }
  return adjacency_of(graph, budget);
}

}  // namespace

Result<std::optional<Colouring>> solve(const Graph& graph, const Rules& rules,
                                       const Options& options) {
  return answer_within<std::optional<Colouring>>(options.limits, [&](Budget& budget, auto& found) {
    if (const auto adjacency = prepare(graph, rules, budget))
      found = find_colouring(*adjacency, rules.colours, budget);
  });
}

Result<Best<Colouring, int>> best(const Graph& graph, const Rules& rules, const Options& options) {
  return answer_within<Best<Colouring, int>>(options.limits, [&](Budget& budget, auto& found) {
    if (const auto adjacency = prepare(graph, rules, budget))
      minimise(*adjacency, rules.colours, budget, found);
  });
}

Result<std::uint64_t> list(const Graph& graph, const Rules& rules,
                           const std::function<void(const Colouring&)>& visit,
                           const ListOptions& options) {
  const int colours = colours_given(rules);
  if (options.limit == 0U) validate(graph, rules);  // There will be no search to do it.
  return list_within(options.limits, options.limit, visit, [&](Budget& budget, const auto& take) {
    if (const auto adjacency = prepare(graph, rules, budget))
      visit_colourings(*adjacency, colours, budget, take);
  });
}

Result<std::string> count(const Graph& graph, const Rules& rules, const Options& options) {
  const int colours = colours_given(rules);
  return answer_within<std::string>(options.limits, [&](Budget& budget, std::string& digits) {
    const auto adjacency = prepare(graph, rules, budget);
    digits = adjacency ? to_decimal(count_colourings(*adjacency, colours, budget), budget) : "0";
  });
}

Notice why_none(const Graph& graph, const Rules& rules, std::string_view source) {
  validate(graph, rules);
  const std::optional<int> loop = fatal_loop(graph, rules);
  if (!loop) return {"there is no colouring with " + plural(colours_given(rules), "colour")};
  std::string where = source.empty() ? "the graph" : printable(source);
  if (graph.first_loop_line != 0)
    where = fmt::format("{}line {}", source.empty() ? "" : where + ", ", graph.first_loop_line);
  return {fmt::format("there is no colouring: {} has a loop from vertex {} to itself", where,
                      name_of(graph, *loop)),
          graph.first_loop_line,
          {Setting::ignore_loops}};
}

}  // namespace queens::classics::colouring
