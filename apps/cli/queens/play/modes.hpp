// The two ways to play. Each returns when the player quits, input ends, or a signal comes.
#pragma once

#include <string>

#include <queens/dialogue.hpp>

namespace queens::cli {

/// Such as `Score: 3`.
std::string score_of(const game::Dialogue& dialogue);

/// A command a line, and each reply ends with the score.
void play_by_lines(game::Dialogue& dialogue, const game::Sentences& opening);

/// False, at once, if the terminal can't do it.
bool play_full_screen(game::Dialogue& dialogue, const game::Sentences& opening);

}  // namespace queens::cli
