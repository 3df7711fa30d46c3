// The rules, the help, moves, hints and clues, in words.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include <queens/dialogue.hpp>
#include <queens/hint.hpp>

#include "queens/formats/write/faults.hpp"
#include "queens/game/explain/sentences.hpp"
#include "queens/game/verbs.hpp"
#include "text/unicode.hpp"

namespace queens::game {
namespace {

std::string squares_named_by(const Hint& hint, const Notation& notation) {
  std::vector<std::string> names;
  names.reserve(hint.squares.size());
  for (const Square square : hint.squares) names.push_back(notation.name(square));
  return notation.language.list(names);
}

std::string attack_in_words(const Fault& attack, const Notation& notation) {
  const Placeholder square{"square", notation.name(attack.second)};
  const Placeholder queen{"queen", notation.name(attack.first)};
  if (attack.kind == Fault::Kind::touching)
    return notation.language.say("game.attack_touching", {square, queen});
  return notation.language.say(
      attack.kind == Fault::Kind::region ? "game.attack_region" : "game.attack_line",
      {square, queen, {"line", formats::shared_line(attack, notation)}});
}

void add_reason(const Deduction& step, const Notation& notation, Sentences& words) {
  for (const std::string& line : reason_in_lines(step, notation)) words.push_back("- " + line);
}

Sentences good_square_in_words(const Hint& hint, const Notation& notation) {
  const Language language = notation.language;
  Sentences words{language.say("game.good_square", {{"square", squares_named_by(hint, notation)}})};
  for (const Deduction& step : hint.reasons) {
    // What the queen would rule out is no part of the reason.
    if (const std::optional<Square> queen = step.placed()) {
      words.push_back("- " +
                      language.say("explain.last_square", {{"square", notation.name(*queen)},
                                                           {"line", notation.name(step.lines)}}));
    } else {
      add_reason(step, notation, words);
    }
  }
  if (hint.reasons_untold > 0)
    words.push_back(language.say("game.more_steps", {{"count", hint.reasons_untold}}));
  return words;
}

Sentences wrong_queens_in_words(const Hint& hint, const Notation& notation) {
  const Language language = notation.language;
  Sentences words{
      hint.obstacle
          ? language.say("game.stuck_because", {{"reason", describe(*hint.obstacle, notation)}})
          : language.say(hint.reasons.empty() ? "game.stuck_by_search" : "game.stuck")};
  if (hint.squares.empty()) {
    words.push_back(language.say("game.take_off_unknown"));
  } else {
    words.push_back(language.say("game.take_off", {{"count", hint.squares.size()},
                                                   {"squares", squares_named_by(hint, notation)}}));
    if (!hint.fewest) words.push_back(language.say("game.fewer_might_do"));
  }
  if (!hint.reasons.empty()) words.push_back(language.say("game.as_it_stands"));
  for (const Deduction& step : hint.reasons) {
    if (&step == &hint.reasons.back() && hint.reasons_untold > 0)
      words.push_back(language.say("game.more_to_contradiction", {{"count", hint.reasons_untold}}));
    add_reason(step, notation, words);
  }
  return words;
}

}  // namespace

Sentences rules_of(const Board& board, Language language) {
  Sentences words{board.regions.empty()
                      ? language.say("game.rules_classic", {{"count", board.size}})
                      : language.say("game.rules_regions"),
                  language.say("game.rules_points")};
  if (!board.queens.empty()) words.push_back(language.say("game.rules_given"));
  return words;
}

Sentences commands_help(const Notation& notation) {
  const Language language = notation.language;
  const Square example{notation.size / 2, notation.size > 1 ? 1 : 0};
  const std::string pair =
      fmt::format("{},{}", example.row + notation.base, example.column + notation.base);
  const std::string square = notation.chess ? notation.name(example) : pair;
  const auto word = [&](Verb verb) { return word_for(verb, language); };
  const std::string either = language.say("game.help.either", {{"chess", square}, {"pair", pair}});
  const std::vector<std::pair<std::string, std::string_view>> entries{
      {notation.chess ? either : pair, "game.help.place"},
      {word(Verb::remove) + ' ' + square, "game.help.remove"},
      {word(Verb::undo), "game.help.undo"},
      {word(Verb::mark) + ' ' + square, "game.help.mark"},
      {word(Verb::clue), "game.help.clue"},
      {word(Verb::apply), "game.help.apply"},
      {word(Verb::hint), "game.help.hint"},
      {word(Verb::solve), "game.help.solve"},
      {word(Verb::restart), "game.help.restart"},
      {word(Verb::next), "game.help.next"}};
  int column = 12;
  for (const auto& [command, meaning] : entries) column = std::max(column, width_of(command) + 2);
  Sentences lines;
  for (const auto& [command, meaning] : entries)
    lines.push_back(command + std::string(column - width_of(command), ' ') + language.say(meaning));
  std::string others = word(Verb::board);
  for (const Verb verb : {Verb::help, Verb::quit})
    others = language.say("list.middle", {{"items", others}, {"item", word(verb)}});
  lines.push_back(others);
  return lines;
}

Sentences describe(const Outcome& outcome, const Notation& notation) {
  // In the order of Outcome::Kind.
  constexpr std::array kKeys{"game.placed",  "game.not_placed", "game.removed",
                             "game.marked",  "game.unmarked",   "game.off_board",
                             "game.blocked", "game.taken",      "game.given",
                             "game.vacant",  "game.full",       "game.nothing_to_undo"};
  Sentences words{notation.language.say(kKeys.at(static_cast<int>(outcome.kind)),
                                        {{"square", notation.name(outcome.square)}})};
  for (const Fault& attack : outcome.attacks) words.push_back(attack_in_words(attack, notation));
  return words;
}

Sentences describe(const Hint& hint, const Notation& notation) {
  const Language language = notation.language;
  switch (hint.kind) {
    case Hint::Kind::good_square:
      return good_square_in_words(hint, notation);
    case Hint::Kind::take_off:
      return wrong_queens_in_words(hint, notation);
    case Hint::Kind::wrong_cross: {
      Sentences words{language.say(
          "game.wrong_cross",
          {{"count", hint.squares.size()}, {"squares", squares_named_by(hint, notation)}})};
      if (!hint.fewest) words.push_back(language.say("game.fewer_might_do"));
      return words;
    }
    case Hint::Kind::hopeless:
      if (!hint.obstacle) return {language.say("game.hopeless")};
      return {
          language.say("game.hopeless_because", {{"reason", describe(*hint.obstacle, notation)}})};
    case Hint::Kind::out_of_time:
      break;
  }
  return {language.say("game.hint_out_of_time")};
}

Sentences describe(const Clue& clue, Clue::Rung rung, const Notation& notation) {
  const Language language = notation.language;
  if (clue.hint.kind != Hint::Kind::good_square) return describe(clue.hint, notation);
  if (rung == Clue::Rung::square)
    return {language.say("game.clue_square", {{"square", squares_named_by(clue.hint, notation)}})};
  if (!clue.step) return {language.say("game.clue_none")};
  if (rung == Clue::Rung::where)
    return {where_to_look(*clue.step, notation), language.say("game.clue_then_why")};
  if (clue.step->placed())
    return {language.say("game.clue_one_left", {{"line", notation.name(clue.step->lines)}})};
  return {describe(*clue.step, notation), language.say("game.clue_then_square")};
}

}  // namespace queens::game
