// The table: rows of cells with commas, semicolons, tabs, bars or spaces between them.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "text/lines.hpp"

namespace queens::formats {

/// Trimmed, and without their quotes. A cell may be empty.
using Cells = std::vector<std::string>;

struct Row {
  Cells cells;
  std::size_t line = 0;
  std::string_view text{};  ///< Its first line, as it stands.
  bool after_gap = false;   ///< Whether a blank line or an empty row comes just before it.

  /// Empty if the row is shorter than that.
  [[nodiscard]] std::string_view cell(std::size_t column) const {
    return column < cells.size() ? std::string_view(cells[column]) : "";
  }
  [[nodiscard]] std::size_t filled() const;
};
using Table = std::vector<Row>;

/// One character, which may take several bytes.
using Separator = std::string_view;
inline constexpr Separator kSpaces = " ";       ///< Any run of spaces or tabs.
inline constexpr Separator kWholeLines = "\n";  ///< Each line is one cell.

/// The separator that makes a consistent table of these lines, or else kSpaces. Of two that both
/// do, it is the rarer character. Excel's first line `sep=;` settles it.
Separator separator_of(std::span<const TextLine> lines);

/// It stops a little after `most` cells.
Cells split_cells(std::string_view line, Separator separator, std::size_t most);

void drop_empty_end(Cells& cells);

/// Reads rows one at a time. A cell in quotes may hold separators and line breaks.
class TableReader {
 public:
  /// A row is cut off a little after `most_cells`.
  TableReader(std::string_view text, Separator separator, std::size_t most_cells)
      : lines_(text), separator_(separator), most_cells_(most_cells) {}

  /// The next that is not blank, empty or a ruled line. Comments are for the caller to judge.
  std::optional<Row> next();

 private:
  Lines lines_;
  Separator separator_;
  std::size_t most_cells_;
};

}  // namespace queens::formats
