// Colouring a graph so that no edge joins two vertices of one colour. Every answer is certified.
#pragma once

#include "classics/common/effort.hpp"
#include "classics/common/problems.hpp"

namespace queens::classics::colouring {

/// With at most this many colours; without a number, a good one that is found at once.
Found<Colouring> solve(const Graph& graph, std::optional<int> colours, Effort& effort);

/// With the fewest colours, if that is at most `most`. The bound is a lower one.
Found<Colouring> best(const Graph& graph, std::optional<int> most, Effort& effort);

/// Colours are labelled, so swapping two gives another colouring.
bool list(const Graph& graph, int colours, Effort& effort, const Visitor<Colouring>& visit);
Counted count(const Graph& graph, int colours, Effort& effort);

int colours_in(const Colouring& colouring);

}  // namespace queens::classics::colouring
