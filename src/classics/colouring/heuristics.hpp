// Quick methods that give bounds and prove nothing else. Each may throw Budget::Exhausted.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/budget.hpp"
#include "base/random.hpp"
#include "classics/colouring/graph.hpp"

namespace queens::classics::colouring {

/// DSATUR without backtracking, in nearly linear time.
Colouring colour_greedily(const Adjacency& graph, Budget& budget);

/// The lowest colour that no neighbour has. Those without one have -1.
int first_free_colour(const Adjacency& graph, const Colouring& colouring, int vertex);

/// Vertices that are all joined, found by local search in about `steps` steps. Each needs a colour.
std::vector<int> find_clique(const Adjacency& graph, std::int64_t steps, Random& random,
                             Budget& budget);

/// TabuCol (Hertz and de Werra, 1987): recolour a vertex in conflict, and forbid going back for a
/// while. Colours of `start` that are too high are replaced at random.
std::optional<Colouring> recolour(const Adjacency& graph, int colours, Colouring start,
                                  std::int64_t steps, Random& random, Budget& budget);

}  // namespace queens::classics::colouring
