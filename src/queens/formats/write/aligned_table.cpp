#include "queens/formats/write/aligned_table.hpp"

#include <algorithm>
#include <cstddef>

#include "text/unicode.hpp"

namespace queens::formats {

std::string aligned_table(const std::vector<TableRow>& rows, Alignment between) {
  std::vector<int> widths(rows.front().size());
  for (const TableRow& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], width_of(row[i]));
  }
  std::string text;
  for (const TableRow& row : rows) {
    for (std::size_t i = 0; i + 1 < row.size(); ++i) {
      const std::string padding(widths[i] - width_of(row[i]), ' ');
      text += i > 0 && between == Alignment::right ? padding + row[i] : row[i] + padding;
      text += "  ";
    }
    text += row.back() + '\n';
  }
  return text;
}

}  // namespace queens::formats
