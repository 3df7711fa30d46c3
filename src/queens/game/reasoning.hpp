// Chains of deductions that lead to a conclusion, without the steps that it does not rest on.
#pragma once

#include <optional>
#include <vector>

#include <queens/explain.hpp>
#include <queens/game.hpp>

namespace queens::game {

struct Reasoning {
  std::optional<Deduction> first{};  ///< The easiest step, whether it is needed or not.
  std::vector<Deduction> needed{};   ///< The last is the conclusion. Empty if none was reached.
};

/// From the player's queens and crosses, which must leave a solution, to the next queen.
Reasoning reason_to_next_queen(const Game& game, const Limits& limits);

/// From the queens of a position that has no solution, to a contradiction.
Reasoning reason_to_contradiction(const Board& position, const Limits& limits);

}  // namespace queens::game
