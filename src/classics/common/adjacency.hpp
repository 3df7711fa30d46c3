// A graph, in the form that searches walk.
#pragma once

#include <vector>

namespace queens::classics {

/// Each vertex's neighbours, each once, and never itself.
using Adjacency = std::vector<std::vector<int>>;

}  // namespace queens::classics
