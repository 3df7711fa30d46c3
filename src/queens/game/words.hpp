// What the game says.
#pragma once

#include <string>
#include <vector>

#include "queens/game/game.hpp"
#include "queens/game/hint.hpp"
#include "text/notation.hpp"

namespace queens::game {

/// Each is a sentence or a few, for a line of its own.
using Words = std::vector<std::string>;

Words rules_of(const Board& board);
Words commands_help(const formats::Notation& notation);
Words describe(const Outcome& outcome, const formats::Notation& notation);
Words describe(const Hint& hint, const formats::Notation& notation);

}  // namespace queens::game
