// The judge of every answer. It shares no code with any search.
#pragma once

#include "classics/colouring/graph.hpp"

namespace queens::classics::colouring {

/// Throws SelfCheckError for a wrong one.
void certify(const Adjacency& graph, int colours, const Colouring& colouring);

}  // namespace queens::classics::colouring
