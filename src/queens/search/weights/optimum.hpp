// The solution with the largest sum of weights.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <queens/types.hpp>

#include "base/decimal.hpp"
#include "base/stop.hpp"

namespace queens::weights {

inline constexpr int kMaxSize = 256;

struct Optimum {
  bool finished = false;
  std::optional<Solution> solution{};
  Wide sum = 0;
  Wide bound = 0;
  std::uint64_t nodes = 0;
};

/// `weights` has one for each square, row by row, of at most kMaxDigits digits. The solution has
/// passed the checker.
Optimum find_optimum(const Board& board, std::vector<Wide> weights, bool minimise,
                     const Stop& stop);

}  // namespace queens::weights
