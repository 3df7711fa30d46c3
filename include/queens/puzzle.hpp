// Region puzzles with exactly one solution.
#pragma once

#include <cstdint>
#include <optional>

#include <queens/result.hpp>

#pragma GCC visibility push(default)
namespace queens::game {

/// The hardest reasoning that a puzzle takes. Puzzles are made up to `hard`, and `expert` is the
/// rating of any that takes more.
enum class Difficulty { easy, medium, hard, expert };

struct PuzzleOptions {
  Difficulty difficulty = Difficulty::medium;
  std::optional<std::uint64_t> seed{};  ///< Random by default.
  Limits limits{};
};

struct Puzzle {
  static constexpr int kMinSize = 5;
  static constexpr int kMaxSize = 16;

  Board board;
  /// With the same size and difficulty it makes the same puzzle, in every release.
  std::uint64_t seed = 0;
};

/// Its regions are connected, and numbered in reading order. It can be solved by deductions of this
/// difficulty and not by easier ones. There is none only if the search is stopped.
Result<std::optional<Puzzle>> make_puzzle(int size, const PuzzleOptions& options = {});

}  // namespace queens::game
#pragma GCC visibility pop
