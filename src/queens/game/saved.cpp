// The two forms of a saved game: a file, which holds its board, and the browser's progress.
#include "queens/game/saved.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <stdexcept>

#include "queens/game/words.hpp"
#include "text/clean_text.hpp"
#include "text/error.hpp"
#include "text/json.hpp"
#include "text/strings.hpp"

namespace queens::game {
namespace {

using formats::Json;

constexpr std::string_view kFormat = "queens-game";
constexpr int kVersion = 1;
/// Only for several stars, which a reader of version 1 would take for one.
constexpr int kVersionWithStars = 2;
constexpr std::int64_t kMostSeconds = 1'000'000'000;

std::vector<int> shifted(std::vector<int> numbers, int by) {
  for (int& number : numbers) number += by;
  return numbers;
}

std::int64_t whole(const Json& value, std::int64_t largest = 1'000'000) {
  if (!value.is_number_integer() || std::abs(value.get<double>()) > static_cast<double>(largest)) {
    throw input_error(phrase("read.game.number"));
  }
  return value.get<std::int64_t>();
}

const Json& list_in(const Json& object, const char* name) {
  if (!object.contains(name) || !object[name].is_array()) {
    throw input_error(phrase("read.game.no_list", {{"name", name}}));
  }
  return object[name];
}

std::vector<int> numbers_in(const Json& list) {
  std::vector<int> numbers;
  for (const Json& value : list) numbers.push_back(static_cast<int>(whole(value)));
  return numbers;
}

Square square_in(const Json& value, int base) {
  const std::vector<int> pair = numbers_in(value);
  if (pair.size() != 2) throw input_error(phrase("read.game.square"));
  return {pair[0] - base, pair[1] - base};
}

std::vector<Square> squares_in(const Json& list, int base = 1) {
  std::vector<Square> squares;
  for (const Json& value : list) squares.push_back(square_in(value, base));
  return squares;
}

std::int64_t score_in(const Json& saved, const std::string& name = "score") {
  return whole(saved.value(name, Json()), 1LL << 53);
}

/// The browser's progress has no version. So with several stars it lacks a member that earlier
/// releases insist on.
std::string name_of_score(const Board& board) { return board.stars > 1 ? "points" : "score"; }

State state_in(const Json& saved, const char* queens, const std::string& score, int base) {
  const std::vector<Square> crosses = squares_in(list_in(saved, "crosses"), base);
  return {squares_in(list_in(saved, queens), base),
          {crosses.begin(), crosses.end()},
          score_in(saved, score)};
}

Json json_of_moves(const std::vector<Move>& moves) {
  Json list = Json::array();
  for (const auto& [changes, tally] : moves) {
    Json& move = list.emplace_back(Json{{"changes", Json::array()}});
    for (const auto [square, content] : changes) {
      move["changes"].push_back(
          {{"square", {square.row, square.column}}, {"mark", name_in(kContentNames, content)}});
    }
    if (tally)
      move["tally"] = {{"score", tally->score}, {"seconds", tally->elapsed.count()}, {"clues", 0}};
  }
  return list;
}

/// The first release kept a count of clues in each tally, which may be higher than the game's own.
std::vector<Move> moves_in(const Json& list, std::int64_t& clues) {
  std::vector<Move> moves;
  for (const Json& stored : list) {
    Move& move = moves.emplace_back();
    for (const Json& change : list_in(stored, "changes")) {
      move.changes.push_back({square_in(change.at("square"), 0),
                              named<Content>(kContentNames, change.at("mark").get<std::string>())});
    }
    if (!stored.contains("tally")) continue;
    const Json& tally = stored["tally"];
    move.tally = {score_in(tally), Duration(tally.at("seconds").get<double>())};
    clues = std::max(clues, whole(tally.at("clues")));
  }
  return moves;
}

SavedGame game_in(const Json& saved) {
  Board board = static_cast<int>(whole(saved.value("n", Json())));
  board.queens = squares_in(list_in(saved, "given"));
  board.blocked = squares_in(list_in(saved, "blocked"));
  board.excluded_rising = shifted(numbers_in(list_in(saved, "excluded_rising")), -2);
  board.excluded_falling = numbers_in(list_in(saved, "excluded_falling"));
  board.regions = shifted(numbers_in(list_in(saved, "regions")), -1);
  if (saved["version"] == kVersionWithStars)
    board.stars = static_cast<int>(whole(saved.value("stars", Json())));
  std::vector<std::string> names;
  for (const Json& name : list_in(saved, "region_names")) {
    names.push_back(printable(name.is_string() ? name.get<std::string>() : "?"));
  }
  if (!names.empty() && std::ssize(names) != board.size) {
    throw input_error(phrase("read.game.names"));
  }
  const std::chrono::seconds elapsed(whole(saved.value("seconds", Json(0)), kMostSeconds));
  return {Game(std::move(board), state_in(saved, "placed", "score", 1), Scoring::always,
               {.elapsed = elapsed}),
          std::move(names)};
}

}  // namespace

Json progress_of(const Game& game) {
  const auto& [past, future, elapsed, clues] = game.history();
  const auto& [placed, crosses, score] = game.state();
  Json progress{{name_of_score(game.board()), score},
                {"seconds", elapsed.count()},
                {"clues", clues},
                {"queens", json_of(placed, 0)},
                {"crosses", json_of(crosses, 0)},
                {"past", json_of_moves(past)},
                {"future", json_of_moves(future)}};
  if (game.board().stars > 1) progress["stars"] = game.board().stars;
  return progress;
}

Game resume(Board board, Scoring scoring, const Json& progress) try {
  if (progress.value("stars", Json(1)) != board.stars) throw input_error(phrase("read.game.stars"));
  const State state = state_in(progress, "queens", name_of_score(board), 0);
  History history{.elapsed = Duration(progress.at("seconds").get<double>()),
                  .clues = whole(progress.at("clues"))};
  history.past = moves_in(list_in(progress, "past"), history.clues);
  history.future = moves_in(list_in(progress, "future"), history.clues);
  return Game(std::move(board), state, scoring, std::move(history));
} catch (const Json::exception& error) {
  throw std::invalid_argument(error.what());
}

std::string write_saved(const Game& game, const std::vector<std::string>& region_names) {
  const Board& board = game.board();
  nlohmann::ordered_json saved{{"format", kFormat},
                               {"version", board.stars > 1 ? kVersionWithStars : kVersion},
                               {"n", board.size},
                               {"given", json_of(board.queens)},
                               {"blocked", json_of(board.blocked)},
                               {"excluded_rising", shifted(board.excluded_rising, 2)},
                               {"excluded_falling", board.excluded_falling},
                               {"regions", shifted(board.regions, 1)},
                               {"region_names", region_names},
                               {"placed", json_of(game.state().placed)},
                               {"crosses", json_of(game.state().crosses)},
                               {"score", game.state().score}};
  if (board.stars > 1) saved["stars"] = board.stars;
  // Readers of version 1 ignore a member that they don't know.
  const auto seconds = std::chrono::floor<std::chrono::seconds>(game.history().elapsed).count();
  if (seconds > 0) saved["seconds"] = std::min<std::int64_t>(seconds, kMostSeconds);
  return saved.dump() + '\n';
}

SavedGame read_saved(std::string_view text) {
  const formats::CleanText clean(text);
  const std::optional<Json> parsed = formats::as_json(clean.as_typed());
  if (!parsed) throw read_error(0, phrase("read.game.not_json"));
  const Json& saved = *parsed;
  if (!saved.is_object() || saved.value("format", Json()) != kFormat)
    throw read_error(0, phrase("read.game.not_a_game"));
  const Json version = saved.value("version", Json());
  if (version != kVersion && version != kVersionWithStars) {
    throw read_error(0, phrase("read.game.version", {{"version", quote(version.dump())},
                                                     {"first", kVersion},
                                                     {"second", kVersionWithStars}}));
  }
  try {
    return game_in(saved);
  } catch (const std::invalid_argument& error) {
    throw read_error(0, phrase("read.game.damaged", {{"why", message_of(error)}}));
  }
}

}  // namespace queens::game
