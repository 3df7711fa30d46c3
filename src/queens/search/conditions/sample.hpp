// What a plain search of a board would find and cost, by Knuth's random walks down its tree.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <queens/types.hpp>

#include "base/budget.hpp"

namespace queens::conditions {

/// How long a node of the search takes, on the core that the colour split's costs were measured on.
inline constexpr Seconds kTimeOfNode{35e-9};

/// A quick guess at the search's time on one such core. Like all here, it throws
/// std::invalid_argument if the board is too open for a Cover. It may throw Budget::Exhausted.
Seconds guess_time(const Board& board, Budget& budget);

/// Fair guesses at the whole search's count, and at its time on one core of this machine.
struct Samples {
  std::vector<double> counts;
  std::vector<double> seconds;
};

/// Fewer if it is stopped. If the search is over in a moment, each has the exact count.
Samples sample_search(const Board& board, std::size_t samples, std::uint64_t seed, Budget& budget);

}  // namespace queens::conditions
