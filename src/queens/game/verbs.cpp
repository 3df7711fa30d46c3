#include "queens/game/verbs.hpp"

#include <algorithm>
#include <array>

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace queens::game {
namespace {

/// In the order of Verb. Each message lists spellings, with commas between them.
constexpr std::array kVerbKeys{"command.place", "command.remove",  "command.mark",  "command.undo",
                               "command.redo",  "command.clue",    "command.apply", "command.hint",
                               "command.solve", "command.restart", "command.next",  "command.board",
                               "command.help",  "command.quit"};

std::optional<Verb> verb_spelled(std::string_view word) {
  const std::string typed = caseless(word);
  for (const Language language : Language::all()) {
    for (std::size_t verb = 0; verb < kVerbKeys.size(); ++verb) {
      const std::string spellings = language.say(kVerbKeys.at(verb));
      for (std::string_view rest = spellings; !rest.empty();) {
        if (caseless(take_token(rest, ", ")) == typed) return static_cast<Verb>(verb);
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Command> read_command(std::string_view command) {
  const std::string plain = folded(command);
  const std::string_view text = trim(plain);
  if (text.empty()) return std::nullopt;
  std::string_view word = text.substr(0, text.find_first_of(" \t"));
  // A script of wide characters needs no space before the square.
  if (std::string_view rest = word; width_of(take_grapheme(rest)) > 1)
    word = word.substr(0, std::ranges::find_if(word, is_ascii) - word.begin());
  if (has_digit(word)) return Command{Verb::place, std::string(text)};
  const std::optional<Verb> verb = verb_spelled(word);
  const std::string_view squares = trim(text.substr(word.size()));
  if (!verb || (*verb > Verb::mark && !squares.empty())) return std::nullopt;
  return Command{*verb, std::string(squares)};
}

std::string word_for(Verb verb, Language language) {
  const std::string spellings = language.say(kVerbKeys.at(static_cast<int>(verb)));
  return spellings.substr(0, spellings.find(','));
}

}  // namespace queens::game
