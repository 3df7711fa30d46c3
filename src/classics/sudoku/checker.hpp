// The judge of every answer. It shares no code with any search.
#pragma once

#include <queens/classics/sudoku.hpp>

namespace queens::classics::sudoku {

/// Throws SelfCheckError for a wrong one.
void certify(const Grid& puzzle, const Grid& solution);

}  // namespace queens::classics::sudoku
