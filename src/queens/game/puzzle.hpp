// Region puzzles with exactly one solution.
#pragma once

#include <cstdint>

#include <queens/types.hpp>

#include "queens/game/deduction.hpp"

namespace queens::game {

inline constexpr int kSmallestPuzzle = 5;
inline constexpr int kLargestPuzzle = SquareSet::kMaxSize;

/// Its regions are connected, and numbered in reading order. It can be solved by deductions of this
/// difficulty and not by easier ones. It depends on the arguments alone, and users keep seeds.
Board make_puzzle(int size, Difficulty difficulty, std::uint64_t seed);

}  // namespace queens::game
