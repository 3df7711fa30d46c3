// The picture of a grid, for a file or a replay.
#pragma once

#include "classics/sudoku/rules.hpp"
#include "picture/grid.hpp"

namespace queens::classics::sudoku {

/// The ruled grid with its coordinates, and the puzzle's givens.
picture::Ground draw_puzzle(const Grid& puzzle);

/// Bold and black on grey, as if printed.
picture::Shape draw_given(int cell, int digit);
/// Thin and in colour, as if written in.
picture::Shape draw_entry(int cell, int digit, std::string_view ink = picture::kFocus);

}  // namespace queens::classics::sudoku
