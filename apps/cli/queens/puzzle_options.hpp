// The options that choose a generated puzzle.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "cli/common/command_line.hpp"
#include "queens/game/puzzle.hpp"

namespace queens::cli {

struct PuzzleOptions {
  std::optional<std::uint64_t> seed;
  std::optional<game::Difficulty> difficulty;
};

void add_puzzle_options(const Command& command, PuzzleOptions& options);

int parse_puzzle_size(const std::string& text);

/// If there was no seed, `options` gains the one that was chosen.
Board make_puzzle(int size, PuzzleOptions& options);

}  // namespace queens::cli
