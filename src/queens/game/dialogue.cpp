
#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include <queens/dialogue.hpp>
#include <queens/hint.hpp>

#include "queens/formats/write/faults.hpp"
#include "queens/search/conditions/find.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace queens::game {

Dialogue::Dialogue(Game game, Notation notation, Options options)
    : game_(std::move(game)), notation_(std::move(notation)), options_(std::move(options)) {
  notation_.chess = notation_.size <= kMaxChessSize;
  notation_.on_display = true;
  // A square has room for one letter of a name.
  const auto is_long = [](const std::string& name) {
    return width_of(name) != 1 || count_graphemes(name) != 1;
  };
  if (std::ranges::any_of(notation_.region_names, is_long)) notation_.region_names.clear();
}

Reply Dialogue::respond(std::string_view command, std::optional<Square> cursor) {
  const State before = game_.state();
  Reply reply = obey(trim(command), cursor);
  if (game_.state() != before && options_.on_change) options_.on_change(game_);
  return reply;
}

Reply Dialogue::obey(std::string_view command, std::optional<Square> cursor) {
  std::string_view rest = command;
  const std::string_view verb = take_token(rest, " \t");
  const auto is = [&](std::initializer_list<std::string_view> spellings) {
    return std::ranges::any_of(spellings,
                               [&](auto each) { return equal_ignoring_case(verb, each); });
  };
  if (is({"place", "put"})) return move(&Game::place, rest, cursor);
  if (is({"remove", "rm", "r"})) return move(&Game::remove, rest, cursor);
  if (is({"mark", "cross", "x"})) return move(&Game::toggle_cross, rest, cursor);
  if (has_any(verb, "0123456789")) return move(&Game::place, command, cursor);
  if (rest.empty()) {
    if (is({"undo", "u"})) {
      Reply reply;
      tell(game_.undo(), reply);
      return reply;
    }
    if (is({"restart"})) {
      game_.restart();
      return {.words = {"Started again."}, .show_board = true};
    }
    if (is({"hint", "h"})) return hint();
    if (is({"solve"})) return solve();
    if (is({"board", "show", "score"})) return {.show_board = true};
    if (is({"help", "?"})) return {.show_help = true};
    if (is({"quit", "q", "exit"})) return {.words = {"Thanks for playing."}, .quit = true};
  }
  return {{quote(command) + " is not a square or a command. Type help for the list."}};
}

Reply Dialogue::move(Outcome (Game::*action)(Square), std::string_view squares,
                     std::optional<Square> cursor) {
  std::vector<Square> targets;
  if (!trim(squares).empty()) {
    try {
      targets = notation_.squares_in(trim(squares));
    } catch (const std::invalid_argument& slip) {
      return {{fmt::format("{}.", slip.what())}};
    }
    notation_.chess = std::ranges::any_of(squares, is_letter);
  } else if (cursor) {
    targets = {*cursor};
  } else {
    return {{"Say which square, such as " + notation_.name(Square{}) + "."}};
  }
  Reply reply;
  for (const Square square : targets) tell((game_.*action)(square), reply);
  return reply;
}

void Dialogue::tell(const Outcome& outcome, Reply& reply) const {
  using enum Outcome::Kind;
  for (std::string& line : describe(outcome, notation_)) reply.words.push_back(std::move(line));
  for (const Fault& attack : outcome.attacks) reply.alarms.push_back(attack.first);
  if (outcome.kind != nothing_to_undo) reply.focus = outcome.square;
  reply.show_board = reply.show_board || (outcome.kind <= unmarked && outcome.kind != attacked);
  if (outcome.kind == placed && game_.is_complete()) {
    const bool flawless = game_.state().score == std::ssize(game_.state().placed);
    reply.words.push_back(
        fmt::format("You win{}! The board is complete.", flawless ? ", with a perfect score" : ""));
  }
}

Reply Dialogue::hint() const {
  if (game_.is_complete()) return {{"The board is complete. Type restart to play again."}};
  const Hint found = find_hint(game_, options_.limits);
  Reply reply{describe(found, notation_)};
  if (!found.squares.empty()) reply.focus = found.squares.front();
  if (found.kind == Hint::Kind::take_off) reply.alarms = found.squares;
  for (const Deduction& step : found.reasons) {
    if (step.kind == Deduction::Kind::last_square) continue;
    reply.ruled_out.insert(reply.ruled_out.end(), step.squares.begin(), step.squares.end());
  }
  return reply;
}

Reply Dialogue::solve() {
  if (game_.is_complete()) return hint();
  Budget budget(options_.limits);
  const auto found = conditions::find_solution(game_.position(), std::nullopt, budget);
  if (found.answer) {
    game_.fill_in(*found.answer);
    return {.words = {"Solved for you, which earns nothing."}, .show_board = true};
  }
  if (!found.finished) return {{"The search ran out of time. Nothing has changed."}};
  const std::optional<Obstacle> obstacle = find_obstacle(game_.position());
  return {{fmt::format("This is a dead end, and can't be finished{}.",
                       obstacle ? ": " + describe(*obstacle, notation_) : ""),
           "Nothing has changed. A hint will say what to take off."}};
}

}  // namespace queens::game
