
#include <algorithm>
#include <ranges>
#include <stdexcept>

#include <queens/hint.hpp>

#include "queens/game/reasoner.hpp"
#include "queens/search/conditions/find.hpp"
#include "queens/search/weights/optimum.hpp"

namespace queens::game {
namespace {

/// The deductions up to the next queen, without those that it does not rest on, and without what
/// the player has crossed out already. None if there is no such queen.
std::vector<Inference> reasons_for_next_queen(const Game& game) {
  Reasoner reasoner(game.position());
  std::vector<Inference> steps;
  while (steps.empty() || steps.back().kind != Deduction::Kind::last_square) {
    std::optional<Inference> step = reasoner.step(Difficulty::hard);
    if (!step) return {};
    steps.push_back(std::move(*step));
  }
  SquareSet crossed;
  for (const Square cross : game.state().crosses) crossed.insert(cross);
  std::vector<Inference> needed{steps.back()};
  SquareSet to_explain = steps.back().premise - crossed;
  steps.pop_back();
  for (; !steps.empty(); steps.pop_back()) {
    Inference& step = steps.back();
    step.squares = step.squares & to_explain;
    if (step.squares.empty()) continue;
    to_explain = to_explain | (step.premise - crossed);
    needed.insert(needed.begin(), step);
  }
  return needed;
}

Hint good_square(const Game& game, const Solution& solution) {
  Hint hint{.kind = Hint::Kind::good_square};
  if (game.board().size <= SquareSet::kMaxSize) {
    for (const Inference& step : reasons_for_next_queen(game))
      hint.reasons.push_back(
          {step.kind, step.lines, step.squares.squares(), step.within, step.forced});
  }
  if (!hint.reasons.empty()) {
    hint.squares = hint.reasons.back().squares;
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

Hint queens_to_take_off(const Game& game, Budget& budget) {
  Hint hint{.kind = Hint::Kind::take_off, .obstacle = find_obstacle(game.position())};
  const std::vector<Square>& placed = game.state().placed;
  // One is the usual answer, and the latest is the least painful.
  for (std::size_t i = placed.size(); i-- > 0 && !budget.exhausted();) {
    Board without = game.position();
    std::erase(without.queens, placed[i]);
    if (!conditions::find_solution(without, std::nullopt, budget).answer) continue;
    hint.squares = {placed[i]};
    return hint;
  }
  // Otherwise the solution that keeps the most of them, which is the best with a weight on each.
  const int n = game.board().size;
  std::vector<Wide> kept(n * n);
  for (const Square queen : placed) kept[(queen.row * n) + queen.column] = 1;
  const weights::Optimum optimum = weights::find_optimum(game.board(), kept, false, budget);
  if (optimum.finished && !optimum.answer.solution) {
    return {.kind = Hint::Kind::hopeless, .obstacle = find_obstacle(game.board())};
  }
  hint.fewest = optimum.finished;
  for (const Square queen : placed) {
    if (optimum.answer.solution && (*optimum.answer.solution)[queen.row] != queen.column)
      hint.squares.push_back(queen);
  }
  return hint;
}

}  // namespace

Hint find_hint(const Game& game, const Limits& limits) {
  if (game.is_complete()) throw std::invalid_argument("the board is complete, so it needs no hint");
  Budget budget(limits);
  const auto found = conditions::find_solution(game.position(), std::nullopt, budget);
  if (found.answer) return good_square(game, *found.answer);
  return found.finished ? queens_to_take_off(game, budget) : Hint{};
}

}  // namespace queens::game
