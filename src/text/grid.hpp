// Grids: tables that programs also print in brackets, or that people rule and number.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "text/lines.hpp"
#include "text/table.hpp"

namespace queens::formats {

enum class Content {
  marks,    ///< Or labels.
  numbers,  ///< (5) is a negative one, and `1,5 2,5` is two with decimal commas.
};

/// The rows on one line: `{0, 1}{1, 0}` has two. Each stops a little after `most` cells.
std::vector<Cells> rows_on(std::string_view line, Content content, std::size_t most);

/// The lines of a text, but a row in square brackets that takes several lines comes as one,
/// with its line breaks.
class WholeRows {
 public:
  explicit WholeRows(std::string_view text) : lines_(text) {}

  std::optional<TextLine> next();

 private:
  Lines lines_;
  std::ptrdiff_t depth_ = 0;
};

/// `weights = array([[1, 2]` or `[3, 4]], dtype=int)  # a note` without the program's own words.
std::string_view without_code(std::string_view line);

/// The rows of a whole text. Titles and comments are among them, since `% 1 2` or `#.#.` may be a
/// row. Empty rows and margins are not, nor are ruled lines, unless one has the shape of a row.
/// A row in brackets may take several lines. It stops a little after `most` rows or columns.
Table read_grid(std::string_view text, Content content, std::size_t most);

/// The number of cells that the most rows have.
std::size_t usual_width(std::span<const Row> rows);

/// Whether the cells that are not empty only count: a b c, 0 1 2, 1 2 3 or V1 V2 V3.
bool is_numbering(std::span<const std::string> cells);

/// Whether the first cells count the rows, up or down.
bool has_row_numbers(std::span<const Row> rows);

void drop_first_column(Table& table);

/// Throws ReadError, with the line at fault, unless the table is square and small enough.
void require_square(const Table& table, std::size_t max_size);

}  // namespace queens::formats
