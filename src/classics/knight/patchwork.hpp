// A long tour, sewn together from small ones.
//
// The board is cut into patches. The search finds a path on the one that holds the start. Each of
// the others is then taken in: where the path has a move a-b beside it, the search finds a way
// through the whole patch from next to a to next to b. Patches have only a few shapes, so those
// ways are found once and reused.
#pragma once

#include <optional>

#include "classics/knight/board.hpp"

namespace queens::classics::knight {

/// A path or cycle that leaves out `spare` squares, on a board with a start and 3 <= rows <=
/// columns. Only on a small board can it prove that there is none. It may throw Budget::Exhausted.
std::optional<Tour> sew_tour(const Board& board, int spare, Budget& budget);

}  // namespace queens::classics::knight
