// A self-contained web page that replays searches.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <queens/types.hpp>

#include "queens/board/step.hpp"
#include "text/notation.hpp"

namespace queens::formats {

inline constexpr int kMaxReplaySize = 32;

/// The start of one strategy's search, and its totals.
struct Recording {
  /// Enough for all of n = 9, and few enough to draw smoothly.
  static constexpr std::size_t kMaxSteps = 200'000;

  /// Keeps the step if there is room.
  void add(const Step& step);

  std::string_view strategy{};
  std::vector<int> events{};  ///< Encoded as page/history.js describes.
  std::size_t steps = 0;      ///< Kept or not.
  std::uint64_t tried = 0;
  std::uint64_t placed = 0;
  std::uint64_t solutions = 0;
  bool counted = false;  ///< The totals are those of the whole search.
};

/// The page, opening on the strategy named `first`.
std::string replay_page(const Board& board, std::span<const Recording> recordings,
                        std::string_view first, const Notation& notation);

}  // namespace queens::formats
