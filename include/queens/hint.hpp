// What a player should know about a position.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include <queens/explain.hpp>
#include <queens/game.hpp>
#include <queens/limits.hpp>
#include <queens/reasons.hpp>

#pragma GCC visibility push(default)
namespace queens::game {

struct Hint {
  enum class Kind {
    out_of_time,  ///< It is not known whether the position can be finished.
    good_square,
    take_off,
    hopeless,  ///< The board has no solution, whatever the player does.
  };

  Kind kind = Kind::out_of_time;
  /// The good square; or the queens to take off, which are none if time ran out.
  std::vector<Square> squares{};
  bool fewest = true;  ///< If not, time ran out, and taking off fewer might do.
  /// Why the square is good: the last step names it, and rests on the others.
  std::vector<Deduction> reasons{};
  std::size_t reasons_untold = 0;  ///< Of a long argument, only the start is given.
  std::optional<Obstacle> obstacle{};
};

/// Throws std::invalid_argument if the game is complete.
Hint find_hint(const Game& game, const Limits& limits = {});

Sentences describe(const Hint& hint, const Notation& notation);

}  // namespace queens::game
#pragma GCC visibility pop
