// The judge of every answer. It shares no code with any search.
#pragma once

#include "classics/knight/board.hpp"

namespace queens::classics::knight {

/// Throws SelfCheckError for a wrong one.
void certify(const Board& board, const Tour& tour, int squares);

}  // namespace queens::classics::knight
