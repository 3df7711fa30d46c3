// A game as the browser stores it: with its whole history, and without its board.
#pragma once

#include <array>

#include <queens/game.hpp>

#include "text/json.hpp"

namespace queens::game {

/// In the order of Content.
inline constexpr std::array<std::string_view, 3> kContentNames{"empty", "cross", "queen"};

/// A list of [row, column].
nlohmann::ordered_json json_of(const auto& squares, int base = 1) {
  auto list = nlohmann::ordered_json::array();
  for (const Square square : squares) list.push_back({square.row + base, square.column + base});
  return list;
}

/// Squares count from 0. Every later release must read tests/fixtures/browser-games-v1.json.
formats::Json progress_of(const Game& game);

/// Throws std::invalid_argument if it is damaged, or no game on this board could reach it.
Game resume(Board board, Scoring scoring, const formats::Json& progress);

}  // namespace queens::game
