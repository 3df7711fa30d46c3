// The two ways to play. Each returns when the player quits, input ends, or `stop` is requested.
#pragma once

#include <stop_token>

#include "queens/game/dialogue.hpp"

namespace queens::cli {

/// A command a line, and each reply ends with the score.
void play_by_lines(game::Dialogue& dialogue, const game::Words& opening,
                   const std::stop_token& stop);

/// False, at once, if the terminal can't do it.
bool play_full_screen(game::Dialogue& dialogue, const game::Words& opening,
                      const std::stop_token& stop);

}  // namespace queens::cli
