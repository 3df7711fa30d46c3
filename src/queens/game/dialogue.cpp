
#include <algorithm>
#include <stdexcept>
#include <utility>

#include <queens/dialogue.hpp>
#include <queens/hint.hpp>

#include "queens/game/explain/sentences.hpp"
#include "queens/game/verbs.hpp"
#include "queens/search/conditions/find.hpp"
#include "text/strings.hpp"

namespace queens::game {
namespace {

/// What the board should show of a hint.
Reply pointing_at(const Hint& hint, Sentences words) {
  Reply reply{std::move(words)};
  if (!hint.squares.empty()) reply.focus = hint.squares.front();
  if (hint.kind != Hint::Kind::good_square) reply.alarms = hint.squares;
  return reply;
}

}  // namespace

Dialogue::Dialogue(Start start, Options options)
    : game_(std::move(start.game)),
      notation_(std::move(start.notation)),
      options_(std::move(options)),
      rating_(start.rating),
      made_with_(std::move(start.made_with)) {
  begin(start.elapsed);
}

Dialogue::Dialogue(Game game, Notation notation, Options options)
    : Dialogue(Start{std::move(game), std::move(notation)}, std::move(options)) {}

void Dialogue::begin(std::chrono::seconds elapsed) {
  notation_.chess = notation_.size <= kMaxChessSize;
  notation_.on_display = true;
  banked_ = elapsed;
  running_since_ = game_.is_complete() ? std::nullopt : std::optional(Clock::now());
}

std::chrono::seconds Dialogue::elapsed() const {
  const Clock::duration running =
      running_since_ ? Clock::now() - *running_since_ : Clock::duration();
  return std::chrono::floor<std::chrono::seconds>(banked_ + running);
}

std::string Dialogue::saved() const {
  return write_saved(game_, notation_.region_names, elapsed());
}

Reply Dialogue::respond(std::string_view command, std::optional<Square> cursor) {
  const State before = game_.state();
  Reply reply = obey(trim(command), cursor);
  if (reply.new_board || game_.state() != before) note_change(before);
  return reply;
}

bool Dialogue::takes_thought(std::string_view command) {
  const std::optional<Order> order = read_order(command);
  return order && (order->verb == Verb::clue || order->verb == Verb::hint ||
                   order->verb == Verb::solve || order->verb == Verb::next);
}

Reply Dialogue::set_crosses(std::span<const Square> squares, bool crossed) {
  const State before = game_.state();
  leaving_ = false;
  Reply reply = cross(squares, crossed);
  if (game_.state() != before) note_change(before);
  return reply;
}

void Dialogue::note_change(const State& before) {
  const State& now = game_.state();
  clue_.reset();
  // More crosses leave a deduction true. Any other move may take away what it rests on.
  if (now.placed != before.placed || !std::ranges::includes(now.crosses, before.crosses))
    to_cross_.clear();
  if (running_since_) banked_ += Clock::now() - *running_since_;
  running_since_ = game_.is_complete() ? std::nullopt : std::optional(Clock::now());
  if (options_.on_change) options_.on_change(game_);
}

Reply Dialogue::say(std::string_view key) const { return {{notation_.language.say(key)}}; }

Reply Dialogue::obey(std::string_view command, std::optional<Square> cursor) {
  const bool asked_to_leave = std::exchange(leaving_, false);
  const std::optional<Order> order = read_order(command);
  if (!order) return {{notation_.language.say("game.unknown", {{"text", quote(command)}})}};
  Reply reply;
  switch (order->verb) {
    case Verb::place:
      return move(&Game::place, order->squares, cursor);
    case Verb::remove:
      return move(&Game::remove, order->squares, cursor);
    case Verb::mark:
      return move(&Game::toggle_cross, order->squares, cursor);
    case Verb::undo:
      if (const State& now = game_.state(); now.placed.empty() && !now.crosses.empty()) {
        return {{notation_.language.say("game.only_crosses",
                                        {{"square", notation_.name(*now.crosses.begin())}})}};
      }
      tell(game_.undo(), reply);
      return reply;
    case Verb::clue:
      return clue();
    case Verb::apply:
      std::erase_if(to_cross_,
                    [&](Square square) { return game_.state().crosses.contains(square); });
      if (to_cross_.empty()) return say("game.nothing_to_apply");
      return cross(std::exchange(to_cross_, {}), true);
    case Verb::hint:
      return hint();
    case Verb::solve:
      return solve();
    case Verb::restart:
      game_.restart();
      banked_ = {};
      running_since_ = game_.is_complete() ? std::nullopt : std::optional(Clock::now());
      return {.words = say("game.restarted").words, .show_board = true};
    case Verb::next:
      return next(asked_to_leave);
    case Verb::board:
      return {.show_board = true};
    case Verb::help:
      return {.show_help = true};
    case Verb::quit:
      break;
  }
  return {.words = say("game.goodbye").words, .quit = true};
}

Reply Dialogue::move(Outcome (Game::*action)(Square), std::string_view squares,
                     std::optional<Square> cursor) {
  const Language language = notation_.language;
  std::vector<Square> targets;
  if (!squares.empty()) {
    try {
      targets = notation_.squares_in(squares);
    } catch (const std::invalid_argument& slip) {
      return {{language.say("game.slip", {{"slip", slip.what()}})}};
    }
    notation_.chess = std::ranges::any_of(squares, is_letter);
  } else if (cursor) {
    targets = {*cursor};
  } else {
    return {{language.say("game.which_square", {{"square", notation_.name(Square{})}})}};
  }
  Reply reply;
  for (const Square square : targets) tell((game_.*action)(square), reply);
  return reply;
}

Reply Dialogue::cross(std::span<const Square> squares, bool crossed) {
  int changed = 0;
  for (const Square square : squares) {
    if (game_.state().crosses.contains(square) == crossed) continue;
    const Outcome::Kind done = game_.toggle_cross(square).kind;
    if (done == Outcome::Kind::marked || done == Outcome::Kind::unmarked) ++changed;
  }
  return {.words = {notation_.language.say(crossed ? "game.crossed" : "game.cleared",
                                           {{"count", changed}})},
          .show_board = changed > 0};
}

void Dialogue::tell(const Outcome& outcome, Reply& reply) const {
  using enum Outcome::Kind;
  for (std::string& line : describe(outcome, notation_)) reply.words.push_back(std::move(line));
  for (const Fault& attack : outcome.attacks) reply.alarms.push_back(attack.first);
  if (outcome.kind != nothing_to_undo) reply.focus = outcome.square;
  reply.show_board = reply.show_board || (outcome.kind <= unmarked && outcome.kind != attacked);
  if (outcome.kind == placed && game_.is_complete()) {
    const bool flawless = game_.state().score == std::ssize(game_.state().placed);
    reply.words.push_back(notation_.language.say(flawless ? "game.won_perfectly" : "game.won"));
    if (!game_.board().regions.empty())
      reply.words.push_back(notation_.language.say("game.offer_next"));
  }
}

Reply Dialogue::hint() {
  if (game_.is_complete()) return say("game.complete");
  const Hint found = find_hint(game_, options_.limits);
  Reply reply = pointing_at(found, describe(found, notation_));
  for (const Deduction& step : found.reasons) {
    if (found.kind == Hint::Kind::good_square && !step.placed())
      reply.ruled_out.insert(reply.ruled_out.end(), step.squares.begin(), step.squares.end());
  }
  to_cross_ = reply.ruled_out;
  if (!to_cross_.empty()) reply.words.push_back(notation_.language.say("game.offer_apply"));
  return reply;
}

Reply Dialogue::clue() {
  if (game_.is_complete()) return say("game.complete");
  if (clue_ && clue_->hint.kind == Hint::Kind::good_square) {
    rung_ = clue_->after(rung_);
  } else {
    clue_ = find_clue(game_, options_.limits);
    rung_ = Clue::Rung::where;
  }
  Reply reply{describe(*clue_, rung_, notation_)};
  if (clue_->hint.kind != Hint::Kind::good_square || rung_ == Clue::Rung::square)
    return pointing_at(clue_->hint, std::move(reply.words));
  if (const std::optional<Deduction>& step = clue_->step) {
    reply.look_at = step->lines;
    if (rung_ == Clue::Rung::why && !step->placed()) {
      to_cross_ = reply.ruled_out = step->squares;
      // The reason comes first, in one piece. A supposition is easier to follow a step to a line.
      const Sentences reason = reason_in_lines(*step, notation_);
      reply.words.insert(reply.words.erase(reply.words.begin()), reason.begin(), reason.end());
    }
  }
  return reply;
}

Reply Dialogue::solve() {
  if (game_.is_complete()) return say("game.complete");
  Budget budget(options_.limits);
  const auto found = conditions::find_solution(game_.position(), std::nullopt, budget);
  if (found.answer) {
    game_.fill_in(*found.answer);
    return {.words = say("game.solved").words, .show_board = true};
  }
  if (!found.finished) return say("game.solve_out_of_time");
  const auto afresh = game_.state().placed.empty()
                          ? found
                          : conditions::find_solution(game_.board(), std::nullopt, budget);
  if (afresh.finished && !afresh.answer) {
    return {describe(Hint{.kind = Hint::Kind::hopeless, .obstacle = find_obstacle(game_.board())},
                     notation_)};
  }
  const Language language = notation_.language;
  const std::optional<Obstacle> obstacle = find_obstacle(game_.position());
  return {{obstacle
               ? language.say("game.dead_end_because", {{"reason", describe(*obstacle, notation_)}})
               : language.say("game.dead_end"),
           language.say("game.ask_for_hint")}};
}

Reply Dialogue::next(bool confirmed) {
  if (!confirmed && !game_.is_complete() && game_.state() != State()) {
    leaving_ = true;
    return say("game.confirm_next");
  }
  StartOptions wanted{
      .puzzle_size = std::clamp(game_.board().size, Puzzle::kMinSize, Puzzle::kMaxSize),
      .puzzle = made_with_.value_or(PuzzleOptions()),
      .base = notation_.base,
      .language = notation_.language};
  if (!made_with_ && rating_ && rating_->difficulty)
    wanted.puzzle.difficulty = std::min(*rating_->difficulty, Difficulty::hard);
  if (wanted.puzzle.seed) ++*wanted.puzzle.seed;
  wanted.puzzle.limits = options_.limits;
  wanted.puzzle.limits.time_limit.reset();  // That is for advice, which the player can do without.
  std::optional<Start> start = start_game(wanted);
  if (!start) return say("game.next_stopped");
  Sentences opening = std::move(start->opening);
  *this = Dialogue(std::move(*start), std::move(options_));
  return {.words = std::move(opening), .show_board = true, .new_board = true};
}

}  // namespace queens::game
