// The judges of the classic problems' answers. They share no code with any search, and throw
// SelfCheckError for a wrong one.
#pragma once

#include "classics/common/problems.hpp"

namespace queens::classics {

void certify(const Graph& graph, int colours, const Colouring& colouring);
void certify(const SubsetSum& problem, const Subset& subset);
void certify(const KnightsBoard& board, const Tour& tour, int squares);
void certify(const Maze& maze, const Path& path);

}  // namespace queens::classics
