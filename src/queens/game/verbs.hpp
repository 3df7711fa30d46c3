// What a player's command asks for. The words of every language are understood in any game.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <queens/language.hpp>

namespace queens::game {

enum class Verb {
  // These take squares,
  place,
  remove,
  mark,
  // and these take nothing.
  undo,
  redo,
  clue,
  apply,
  hint,
  solve,
  restart,
  next,
  board,
  help,
  quit,
};

struct Command {
  Verb verb = Verb::place;
  std::string squares{};
};

/// Squares without a verb are to be placed.
std::optional<Command> read_command(std::string_view command);

/// The spelling that the help shows.
std::string word_for(Verb verb, Language language);

}  // namespace queens::game
