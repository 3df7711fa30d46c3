#include "queens/game/hint.hpp"

#include <algorithm>
#include <ranges>

#include "queens/search/conditions/find.hpp"
#include "queens/search/conditions/obstacles.hpp"
#include "queens/search/weights/optimum.hpp"

namespace queens::game {
namespace {

/// The deductions up to the next queen, without those that it does not rest on, and without what
/// the player has crossed out already. None if there is no such queen.
std::vector<Deduction> reasons_for_next_queen(const Game& game) {
  Reasoner reasoner(game.position());
  std::vector<Deduction> steps;
  while (steps.empty() || steps.back().kind != Deduction::Kind::last_square) {
    std::optional<Deduction> step = reasoner.step(Difficulty::hard);
    if (!step) return {};
    steps.push_back(std::move(*step));
  }
  SquareSet crossed;
  for (const Square cross : game.state().crosses) crossed.insert(cross);
  std::vector<Deduction> needed{steps.back()};
  SquareSet to_explain = steps.back().premise - crossed;
  steps.pop_back();
  for (; !steps.empty(); steps.pop_back()) {
    Deduction& step = steps.back();
    step.squares = step.squares & to_explain;
    if (step.squares.empty()) continue;
    to_explain = to_explain | (step.premise - crossed);
    needed.insert(needed.begin(), step);
  }
  return needed;
}

Hint good_square(const Game& game, const Solution& solution) {
  Hint hint{.kind = Hint::Kind::good_square};
  if (game.board().size <= SquareSet::kMaxSize) hint.reasons = reasons_for_next_queen(game);
  if (!hint.reasons.empty()) {
    hint.squares = hint.reasons.back().squares.squares();
    constexpr std::size_t kMostTold = 4;
    if (hint.reasons.size() > kMostTold) {
      hint.reasons_untold = hint.reasons.size() - (kMostTold - 1);
      hint.reasons.erase(hint.reasons.begin() + (kMostTold - 1), hint.reasons.end());
    }
    return hint;
  }
  int row = 0;
  while (game.is_given({row, solution[row]}) || game.is_placed({row, solution[row]})) ++row;
  hint.squares = {{row, solution[row]}};
  return hint;
}

Hint queens_to_take_off(const Game& game, const Stop& stop) {
  Hint hint{.kind = Hint::Kind::take_off, .obstacle = conditions::find_obstacle(game.position())};
  const std::vector<Square>& placed = game.state().placed;
  // One is the usual answer, and the latest is the least painful.
  for (std::size_t i = placed.size(); i-- > 0 && !stop.requested();) {
    Board without = game.position();
    std::erase(without.queens, placed[i]);
    if (!conditions::find_solution(without, std::nullopt, stop).solution) continue;
    hint.squares = {placed[i]};
    return hint;
  }
  // Otherwise the solution that keeps the most of them, which is the best with a weight on each.
  const int n = game.board().size;
  std::vector<Wide> kept(n * n);
  for (const Square queen : placed) kept[(queen.row * n) + queen.column] = 1;
  const weights::Optimum optimum = weights::find_optimum(game.board(), kept, false, stop);
  if (optimum.finished && !optimum.solution) {
    return {.kind = Hint::Kind::hopeless, .obstacle = conditions::find_obstacle(game.board())};
  }
  hint.fewest = optimum.finished;
  for (const Square queen : placed) {
    if (optimum.solution && (*optimum.solution)[queen.row] != queen.column)
      hint.squares.push_back(queen);
  }
  return hint;
}

}  // namespace

Hint find_hint(const Game& game, const Stop& stop) {
  const conditions::Found found = conditions::find_solution(game.position(), std::nullopt, stop);
  if (found.solution) return good_square(game, *found.solution);
  return found.finished ? queens_to_take_off(game, stop) : Hint{};
}

}  // namespace queens::game
