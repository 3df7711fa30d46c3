// Reading the name of a chess square.
#pragma once

#include <optional>
#include <string_view>

#include <queens/types.hpp>

namespace queens::formats {

/// A chess square before the board's size is known: both from 0, the rank from the bottom.
struct FileAndRank {
  int file = 0;
  int rank = 0;

  [[nodiscard]] Square on(int size) const { return {size - 1 - rank, file}; }
};

/// Reads `b4`, `B4` or `Qb4`.
std::optional<FileAndRank> parse_chess(std::string_view text);

}  // namespace queens::formats
