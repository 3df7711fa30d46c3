// The cells that a line of text holds, however it is spaced and ruled.
#pragma once

#include <optional>
#include <string_view>

#include "text/table.hpp"

namespace queens::classics::sudoku {

/// 1 to 9, or 0 for any way of writing an empty cell; nothing for other text.
std::optional<int> digit_in(std::string_view cell);

/// They may be anything, and a row's label is one of them. Where a line has a whole puzzle among
/// other words, such as its name or rating, they are that puzzle's.
formats::Cells cells_on(std::string_view line);

}  // namespace queens::classics::sudoku
