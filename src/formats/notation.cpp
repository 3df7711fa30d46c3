#include "formats/notation.hpp"

#include <fmt/format.h>

#include "support/text.hpp"

namespace queens::formats {

std::optional<FileAndRank> parse_chess(std::string_view text) {
  if (text.size() > 2 && to_lower(text[0]) == 'q' && is_letter(text[1])) text.remove_prefix(1);
  if (text.size() < 2 || !is_letter(text[0]) || text[1] == '0') return std::nullopt;
  const std::optional<int> rank = to_integer<int>(text.substr(1));
  if (!rank || *rank < 1) return std::nullopt;
  return FileAndRank{to_lower(text[0]) - 'a', *rank - 1};
}

std::string Notation::name(Square square) const {
  return chess ? fmt::format("{:c}{}", 'a' + square.column, size - square.row)
               : fmt::format("({},{})", square.row + base, square.column + base);
}

std::string Notation::name(Line line) const {
  const bool row = line.kind == Line::Kind::row;
  if (!chess) return fmt::format("{} {}", row ? "row" : "column", line.index + base);
  return row ? fmt::format("rank {}", size - line.index)
             : fmt::format("file {:c}", 'a' + line.index);
}

}  // namespace queens::formats
