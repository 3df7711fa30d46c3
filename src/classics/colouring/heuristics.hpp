// Quick methods that give bounds and prove nothing else.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "base/random.hpp"
#include "base/stop.hpp"
#include "classics/common/problems.hpp"

namespace queens::classics::colouring {

/// DSATUR without backtracking, in nearly linear time. Nothing if stopped.
std::optional<Colouring> colour_greedily(const Graph& graph, const Stop& stop);

/// The lowest colour that no neighbour has. Those without one have -1.
int first_free_colour(const Graph& graph, const Colouring& colouring, int vertex);

/// Vertices that are all joined, found by local search in about `steps` steps. Each needs a colour.
std::vector<int> find_clique(const Graph& graph, std::int64_t steps, Random& random,
                             const Stop& stop);

/// TabuCol (Hertz and de Werra, 1987): recolour a vertex in conflict, and forbid going back for a
/// while. Colours of `start` that are too high are replaced at random.
std::optional<Colouring> recolour(const Graph& graph, int colours, Colouring start,
                                  std::int64_t steps, Random& random, const Stop& stop);

}  // namespace queens::classics::colouring
