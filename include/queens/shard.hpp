// One count in parts, for workers that share neither memory nor a file.
//
// Make a forecast once, and give its method to every worker with a shard of its own. The subtotals
// of all the shards add up to the count. A subtotal depends on the board, the method, the shard and
// the release, but not on the threads or the hardware.
//
// The sizes are as for count_by_square(). Everything here runs on the CPU, and throws
// std::invalid_argument for a board, a method or a shard that it can't take.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <string_view>

#include <queens/by_square.hpp>
#include <queens/limits.hpp>
#include <queens/result.hpp>
#include <queens/types.hpp>

#pragma GCC visibility push(default)
namespace queens {

/// Part `index` of a count that is cut into `of` parts, which cost about the same.
struct Shard {
  static constexpr std::uint32_t kMostParts = 1'000'000;

  std::uint32_t index = 1;  ///< From 1.
  std::uint32_t of = 1;
};

enum class CountMethod {
  colour_split,  ///< For a size up to 32, without regions. It is the quicker on an open board.
  search,        ///< For any board. Its shards are less even.
};
inline constexpr auto kCountMethodNames = std::to_array<std::string_view>({"split", "search"});

struct Forecast {
  CountMethod method = CountMethod::search;  ///< The quicker one on this machine.
  /// A guess for all the shards on one core. A crowded board may take far longer.
  std::chrono::duration<double> time{};
};

/// These two do no counting.
Result<Forecast> forecast_count(const Board& board, const Limits& limits = {});
Result<Forecast> forecast_count_by_square(const Board& board, const Limits& limits = {});

/// The shard's subtotal.
Result<Count> count_shard(const Board& board, CountMethod method, Shard shard,
                          const Limits& limits = {});

/// The shard's part of the total, and of each square's count. Only in the sum of all the shards
/// need the rows and columns add up to the total.
Result<SquareCounts> count_shard_by_square(const Board& board, CountMethod method, Shard shard,
                                           const Limits& limits = {});

}  // namespace queens
#pragma GCC visibility pop
