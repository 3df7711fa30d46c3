// One solution of a board with conditions, or the proof that there is none.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include <queens/types.hpp>

#include "base/stop.hpp"

namespace queens::conditions {

struct Found {
  bool finished = false;
  std::optional<Solution> solution{};
  std::string_view method{};
  std::uint64_t nodes = 0;
};

/// The solution depends only on the board and the seed: every budget is in steps, not in seconds.
Found find_solution(const Board& board, std::optional<std::uint64_t> seed, const Stop& stop);

}  // namespace queens::conditions
