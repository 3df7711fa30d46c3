// Reading the name of a chess square.
#pragma once

#include <optional>
#include <string_view>

#include <queens/types.hpp>

#include "text/strings.hpp"

namespace queens::formats {

/// A chess square before the board's size is known: both from 0, the rank from the bottom.
struct FileAndRank {
  int file = 0;
  int rank = 0;

  [[nodiscard]] Square on(int size) const { return {size - 1 - rank, file}; }
};

/// Reads `b4`, `B4` or `Qb4`.
inline std::optional<FileAndRank> parse_chess(std::string_view text) {
  if (text.size() > 2 && to_lower(text[0]) == 'q' && is_letter(text[1])) text.remove_prefix(1);
  if (text.size() < 2 || !is_letter(text[0]) || text[1] == '0') return std::nullopt;
  const std::optional<int> rank = to_integer<int>(text.substr(1));
  if (!rank || *rank < 1) return std::nullopt;
  return FileAndRank{to_lower(text[0]) - 'a', *rank - 1};
}

}  // namespace queens::formats
