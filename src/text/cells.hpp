// Cuts a line into rows and cells, however they are separated, bracketed, quoted or ruled.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

namespace queens::formats {

/// Trimmed and unquoted. A cell may be empty; a line with no separators is one cell.
using Cells = std::vector<std::string_view>;

enum class Content {
  marks,
  numbers,  ///< (5) is a negative one, and `1,5 2,5` is two with decimal commas.
};

/// Calls `visit` for each row on the line: `{0, 1}{1, 0}` has two.
void split_rows(std::string_view line, const std::function<void(Cells&)>& visit,
                Content content = Content::marks);

/// Whether the cells only name the columns: a b c ..., or 1 2 3 ..., or 0 1 2 ...
bool is_column_header(const Cells& cells);

}  // namespace queens::formats
