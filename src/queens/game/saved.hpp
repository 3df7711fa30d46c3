// A game as JSON. Every later release must read what this one writes.
#pragma once

#include <string>
#include <vector>

#include "queens/game/game.hpp"

namespace queens::game {

struct SavedGame {
  Game game;
  std::vector<std::string> region_names;
};

std::string write_saved(const Game& game, const std::vector<std::string>& region_names);

/// Throws formats::ReadError if it is damaged, no saved game, or from a later release.
SavedGame read_saved(std::string bytes);

}  // namespace queens::game
