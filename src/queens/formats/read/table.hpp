// A square table of labels or numbers, found among its title, headings and margins.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "text/cells.hpp"
#include "text/lines.hpp"

namespace queens::formats {

inline constexpr std::size_t kMaxTableSize = 1000;

struct TableRow {
  Cells cells;
  std::size_t line = 0;
};
using Table = std::vector<TableRow>;

/// Every row that holds something, without comments, ruled lines and empty margins. It stops a
/// little past kMaxTableSize rows or columns, which is enough for require_square() to refuse.
Table split_table(Lines lines, Content content);

/// The number of cells that the most rows have.
std::size_t usual_width(const Table& table);

/// Whether the first cells count the rows, up or down, in numbers or letters.
bool has_row_numbers(std::span<const TableRow> rows);

void drop_first_column(Table& table);

/// Throws ReadError, with the line at fault, unless the table is square and small enough.
void require_square(const Table& table, std::size_t max_size);

}  // namespace queens::formats
