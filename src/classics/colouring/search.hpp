// The searches behind the public functions. Each may throw Budget::Exhausted, and certifies its
// colourings.
#pragma once

#include "classics/colouring/graph.hpp"
#include "classics/common/big_count.hpp"
#include "classics/common/questions.hpp"

namespace queens::classics::colouring {

/// With at most this many colours; without a number, a good one that is found at once.
std::optional<Colouring> find_colouring(const Adjacency& graph, std::optional<int> colours,
                                        Budget& budget);

/// With the fewest colours, if that is at most `most`. `best` is kept up to date all along.
void minimise(const Adjacency& graph, std::optional<int> most, Budget& budget,
              Best<Colouring, int>& best);

void visit_colourings(const Adjacency& graph, int colours, Budget& budget,
                      const Visitor<Colouring>& visit);

BigCount count_colourings(const Adjacency& graph, int colours, Budget& budget);

}  // namespace queens::classics::colouring
