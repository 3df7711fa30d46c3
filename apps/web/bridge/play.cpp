// Games and puzzles: making them, moves, clues and explanations.
#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include <queens/dialogue.hpp>
#include <queens/explain.hpp>
#include <queens/game.hpp>
#include <queens/hint.hpp>
#include <queens/puzzle.hpp>
#include <queens/queens.hpp>
#include <queens/reasons.hpp>
#include <queens/write.hpp>

#include "web/bridge/calls.hpp"

namespace queens::web::play {
namespace {

using Squares = std::vector<Square>;

constexpr int kLargest = game::Explanation::kMaxSize;
constexpr std::array kDifficulties{"easy", "medium", "hard", "expert"};

/// Advice that takes longer says that it ran out of time.
Limits limits_for_advice() {
  Limits limits = Request::limits();
  limits.time_limit = std::chrono::seconds(20);
  return limits;
}

game::Game game_on(const Board& board, const Request& request) {
  const auto crosses = request.get<Squares>("crosses");
  return game::Game(board, {.placed = request.get<Squares>("queens"),
                            .crosses = {crosses.begin(), crosses.end()},
                            .score = request.get<std::int64_t>("score")});
}

template <class Test>
Squares squares_where(int size, Test test) {
  Squares squares;
  for (int i = 0; i < size * size; ++i) {
    if (const Square square{i / size, i % size}; test(square)) squares.push_back(square);
  }
  return squares;
}

Json make_puzzle(Request& request) {
  const auto digits = request.get<std::string>("seed");
  std::uint64_t seed = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), seed);
  if (error != std::errc() || end != digits.data() + digits.size())
    throw std::invalid_argument("a seed is a whole number below 2^64");
  const auto difficulty = static_cast<game::Difficulty>(
      std::ranges::find(kDifficulties, request.get<std::string>("difficulty")) -
      kDifficulties.begin());
  const std::optional<game::Puzzle> puzzle =
      game::make_puzzle(request.get<int>("size"),
                        {.difficulty = difficulty, .seed = seed, .limits = Request::limits()})
          .answer;
  if (!puzzle) throw std::runtime_error("no puzzle was made");
  return {{"board", NamedBoard{puzzle->board, {}}}, {"seed", std::to_string(puzzle->seed)}};
}

/// What the page needs to draw a board and to state its rules.
Json describe_board(Request& request) {
  const auto [board, notation] = request.board(kLargest);
  const game::Game fresh(board);
  Json regions = Json::array();
  game::Sentences rules = game::rules_of(board, notation.language);
  if (!board.regions.empty()) {
    std::erase(rules, notation.language.say("game.rules_points"));
    const std::vector<int> colours = region_colours(notation);
    const std::vector<std::string> symbols = region_symbols(notation);
    for (int region = 0; region < board.size; ++region) {
      regions.push_back({{"name", notation.name(Line{Line::Kind::region, region})},
                         {"symbol", symbols[region]},
                         {"colour", colours[region]},
                         {"ink", ink_on(colours[region])}});
    }
  }
  return {{"regions", regions},
          {"rules", rules},
          {"blocked", squares_where(board.size, [&](Square at) { return fresh.is_blocked(at); })}};
}

/// Null if a short search can't tell.
Json rate_game(Request& request) {
  constexpr std::array kSolutions{"none", "one", "several"};
  const std::optional<game::Start> start =
      game::start_game({.board = request.board(kLargest), .puzzle = {.limits = Request::limits()}});
  if (!start || !start->rating) return nullptr;
  const auto [solutions, difficulty] = *start->rating;
  return difficulty ? kDifficulties.at(static_cast<int>(*difficulty))
                    : kSolutions.at(static_cast<int>(solutions));
}

/// The player's queens may clash here.
Json judge_queens(Request& request) {
  constexpr std::array kFaults{"row",      "column",  "diagonal", "region",
                               "touching", "blocked", "missing"};
  auto [board, notation] = request.board(kLargest);
  game::Game safe(board);
  Squares all = safe.board().queens;
  for (const Square queen : request.get<Squares>("queens")) {
    all.push_back(queen);
    safe.place(queen);
  }
  board.queens.clear();
  const CheckResult checked = check(board, all);
  Json clashes = Json::array();
  for (const Fault& fault : checked.faults) {
    clashes.push_back(
        {{"kind", kFaults.at(static_cast<int>(fault.kind))},
         {"queens", Squares{fault.first, fault.second}},
         {"text", notation.language.say("game.slip", {{"slip", describe(fault, notation)}})}});
  }
  const auto is_attacked = [&](Square square) { return !safe.attacks_on(square).empty(); };
  return {{"solved", checked.solved},
          {"clashes", clashes},
          {"attacked", board.regions.empty() ? Squares() : squares_where(board.size, is_attacked)}};
}

/// Takes queens off, and then places others, in the scored game.
Json move_queens(Request& request) {
  const auto [board, notation] = request.board(kLargest);
  game::Game played = game_on(board, request);
  game::Sentences words;
  Squares attackers;
  const auto tell = [&](const game::Outcome& outcome) {
    for (std::string& line : describe(outcome, notation)) words.push_back(std::move(line));
    for (const Fault& attack : outcome.attacks) attackers.push_back(attack.first);
  };
  for (const Square square : request.get<Squares>("remove")) tell(played.remove(square));
  for (const Square square : request.get<Squares>("place")) tell(played.place(square));
  return {{"score", played.state().score}, {"words", words}, {"attackers", attackers}};
}

/// The queens that complete the board, or null.
Json finish_game(Request& request) {
  const auto [board, notation] = request.board(kLargest);
  game::Game played = game_on(board, request);
  const SolveResult found = solve(played.position(), {.limits = limits_for_advice()});
  if (!found.finished) throw std::runtime_error(notation.language.say("game.solve_out_of_time"));
  if (!found.solution) return nullptr;
  played.fill_in(*found.solution);
  return played.state().placed;
}

/// Every rung of the clue, in order. The page has buttons for what a terminal's player types, so
/// the sentences that say what to type are left out.
Json find_clue(Request& request) {
  using Rung = game::Clue::Rung;
  const auto [board, notation] = request.board(kLargest);
  const game::Clue clue = game::find_clue(game_on(board, request), limits_for_advice());
  if (clue.hint.kind != game::Hint::Kind::good_square) {
    return Json::array({{{"words", describe(clue.hint, notation)}, {"alarms", clue.hint.squares}}});
  }
  const auto told = [&](Rung rung) -> Json {
    return {{"words", game::Sentences{describe(clue, rung, notation).front()}}};
  };
  Json rungs = Json::array();
  if (clue.step) {
    Json where = told(Rung::where);
    Json why = told(Rung::why);
    where["lines"] = why["lines"] = clue.step->lines;
    if (!clue.step->placed()) {
      why["ruledOut"] = clue.step->squares;
      why["left"] = clue.step->left;
    }
    rungs.push_back(std::move(where));
    rungs.push_back(std::move(why));
  }
  rungs.push_back(told(Rung::square));
  rungs.back()["place"] = clue.hint.squares;
  return rungs;
}

/// The library's own JSON, whose rows and columns count from 1.
Json explain(Request& request) {
  const NamedBoard named = request.board(kLargest);
  const game::Explanation explanation = game::explain(named.board, Request::limits()).answer;
  return Json::parse(write_explanation(named, explanation, game::ExplanationFormat::json));
}

}  // namespace
}  // namespace queens::web::play

namespace queens::web {

void add_play_calls(Calls& calls) {
  calls["makePuzzle"] = play::make_puzzle;
  calls["describeBoard"] = play::describe_board;
  calls["rateGame"] = play::rate_game;
  calls["judgeQueens"] = play::judge_queens;
  calls["moveQueens"] = play::move_queens;
  calls["finishGame"] = play::finish_game;
  calls["findClue"] = play::find_clue;
  calls["explain"] = play::explain;
}

}  // namespace queens::web
