// A game as commands and replies, whatever shows them.
#pragma once

#include <functional>
#include <stop_token>
#include <string_view>
#include <vector>

#include "base/stop.hpp"
#include "queens/game/game.hpp"
#include "queens/game/words.hpp"
#include "text/notation.hpp"

namespace queens::game {

struct Reply {
  Words words{};
  bool show_board = false;
  bool show_help = false;
  bool quit = false;
  std::optional<Square> focus{};    ///< The square that it is about.
  std::vector<Square> alarms{};     ///< Attackers, or queens to take off.
  std::vector<Square> ruled_out{};  ///< By a hint's reasoning.
};

class Dialogue {
 public:
  struct Settings {
    Seconds thinking_time;  ///< For each hint or solution.
    std::stop_token stop{};
    std::function<void(const Game&)> on_change{};
  };

  Dialogue(Game game, formats::Notation notation, Settings settings);

  /// Answers anything that a player may type. A command that names no square means `cursor`.
  Reply respond(std::string_view command, std::optional<Square> cursor = {});

  [[nodiscard]] const Game& game() const { return game_; }
  /// It follows the way that the player last named a square.
  [[nodiscard]] const formats::Notation& notation() const { return notation_; }

 private:
  Reply obey(std::string_view command, std::optional<Square> cursor);
  Reply move(Outcome (Game::*action)(Square), std::string_view squares,
             std::optional<Square> cursor);
  void tell(const Outcome& outcome, Reply& reply) const;
  [[nodiscard]] Reply hint() const;
  Reply solve();

  Game game_;
  formats::Notation notation_;
  Settings settings_;
};

}  // namespace queens::game
