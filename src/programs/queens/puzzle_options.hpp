// The options that choose a generated puzzle.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "game/puzzle.hpp"
#include "programs/common/command_line.hpp"

namespace queens::programs {

struct PuzzleOptions {
  std::optional<std::uint64_t> seed;
  std::optional<game::Difficulty> difficulty;
};

void add_puzzle_options(const Command& command, PuzzleOptions& options);

int parse_puzzle_size(const std::string& text);

/// If there was no seed, `options` gains the one that was chosen.
Board make_puzzle(int size, PuzzleOptions& options);

}  // namespace queens::programs
