// A long tour, sewn together from small ones.
//
// The board is cut into patches. The search finds a path on the one that holds the start. Each of
// the others is then taken in: where the path has a move a-b beside it, the search finds a way
// through the whole patch from next to a to next to b. Patches have only a few shapes, so those
// ways are found once and reused.
#pragma once

#include <optional>

#include "classics/common/effort.hpp"
#include "classics/common/problems.hpp"

namespace queens::classics::knight {

/// A path or cycle that leaves out `spare` squares, on a board with a start and 3 <= rows <=
/// columns. On a small board it finishes without an answer if there is none. On a large one it
/// gives up unfinished after `attempts`.
Found<Tour> sew_tour(const KnightsBoard& board, int spare, int attempts, Effort& effort);

}  // namespace queens::classics::knight
