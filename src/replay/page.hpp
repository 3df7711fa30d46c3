// A self-contained web page that replays searches. Its player is in the folder page/.
#pragma once

#include <nlohmann/json.hpp>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace queens::replay {

using Json = nlohmann::ordered_json;

/// The start of one strategy's search, and its totals.
struct Recording {
  /// Enough for all of 9 queens, and few enough to draw smoothly.
  static constexpr std::size_t kMaxSteps = 200'000;

  /// Counts a step, and says whether its events should be kept.
  bool has_room_for_step() { return ++steps <= kMaxSteps; }

  std::string_view strategy{};
  std::vector<int> events{};  ///< Encoded as page/history.js describes.
  std::size_t steps = 0;      ///< Kept or not.
  std::uint64_t tried = 0;
  std::uint64_t placed = 0;
  std::uint64_t solutions = 0;
  bool counted = false;  ///< The totals are those of the whole search.
};

/// The page, opening on the strategy named `first`. `scene` is an object with what the problem
/// needs for its picture. It goes inside a script element, so it must hold no user's text.
std::string page_for(Json scene, std::span<const Recording> recordings, std::string_view first);

/// The page without a recording. The build makes it from the files in page/.
std::string_view page_template();

}  // namespace queens::replay
