#include "classics/colouring/colouring.hpp"

#include <algorithm>
#include <map>

#include <backtrack/backtrack.hpp>

#include "classics/colouring/decider.hpp"
#include "classics/colouring/heuristics.hpp"
#include "classics/colouring/model.hpp"
#include "classics/common/checkers.hpp"

namespace queens::classics::colouring {
namespace {

std::int64_t grown(std::int64_t amount) {
  return std::min<std::int64_t>(amount + 1 + (amount / 2), 100'000);
}

/// With the colours numbered as they first appear.
Colouring certified(const Graph& graph, int colours, Colouring colouring) {
  std::map<int, int> renamed;
  for (int& colour : colouring) colour = renamed.emplace(colour, renamed.size()).first->second;
  certify(graph, colours, colouring);
  return colouring;
}

}  // namespace

int colours_in(const Colouring& colouring) {
  return colouring.empty() ? 0 : std::ranges::max(colouring) + 1;
}

Found<Colouring> solve(const Graph& graph, std::optional<int> colours, Effort& effort) {
  const std::optional<Colouring> greedy = colour_greedily(graph, effort.stop);
  if (!greedy) return {};
  if (!colours || colours_in(*greedy) <= *colours)
    return {true, certified(graph, colours_in(*greedy), *greedy)};
  if (*colours <= 2)
    return {.finished = true};  // DSATUR needs a third colour only for an odd cycle.
  Decider decider(graph, *colours);
  Found<Colouring> found;
  for (std::int64_t amount = 1; !found.finished && !effort.stop.requested(); amount = grown(amount))
    found = decider.work(amount, effort);
  if (found.answer) found.answer = certified(graph, *colours, *found.answer);
  return found;
}

// It works at both ends of the gap, so that being stopped leaves the best of both bounds.
Found<Colouring> best(const Graph& graph, std::optional<int> most, Effort& effort) {
  Found<Colouring> result = solve(graph, most, effort);
  if (!result.answer) return result;
  int upper = colours_in(*result.answer);
  Random random(1);
  // If two colours were enough, solve() would have used no more.
  int lower = std::max(std::min(upper, 3),
                       static_cast<int>(find_clique(graph, 1'000'000, random, effort.stop).size()));
  std::map<int, Decider> deciders;
  for (std::int64_t amount = 1; lower < upper && !effort.stop.requested();) {
    const int gap = upper - lower;
    for (const bool from_above : {true, false}) {
      if (!from_above && upper - lower < 2) break;
      const int colours = from_above ? upper - 1 : lower;
      const Found<Colouring> found =
          deciders.try_emplace(colours, graph, colours)
              .first->second.work(from_above ? amount : 1 + (amount / 4), effort);
      if (found.answer) result.answer = certified(graph, colours, *found.answer);
      if (found.finished && !found.answer) lower = colours + 1;
      upper = colours_in(*result.answer);
    }
    std::erase_if(deciders,
                  [&](const auto& entry) { return entry.first < lower || entry.first >= upper; });
    if (upper - lower == gap) amount = grown(amount);
  }
  return {lower >= upper, result.answer, lower};
}

bool list(const Graph& graph, int colours, Effort& effort, const Visitor<Colouring>& visit) {
  const Found<Colouring> first = solve(graph, colours, effort);
  if (!first.answer) return first.finished;
  const auto pass_on = [&](const Model& solved) {
    certify(graph, colours, solved.colouring());
    return visit(solved.colouring());
  };
  return effort
      .spent_on(
          backtrack::for_each(Model(graph, colours, &*first.answer), pass_on, effort.options()))
      .finished;
}

}  // namespace queens::classics::colouring
