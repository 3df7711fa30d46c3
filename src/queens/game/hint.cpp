
#include <algorithm>
#include <set>
#include <stdexcept>
#include <utility>

#include <queens/hint.hpp>

#include "queens/game/reasoning.hpp"
#include "queens/search/conditions/find.hpp"
#include "queens/search/weights/optimum.hpp"

namespace queens::game {
namespace {

constexpr std::size_t kMostTold = 4;

/// Leaves out the middle of a long argument, or all but its start if the end makes no sense alone.
void keep_first_reasons(std::vector<Deduction> steps, bool keep_last, Hint& hint) {
  if (steps.size() > kMostTold) {
    const auto end = steps.end() - (keep_last ? 1 : 0);
    const auto start = steps.begin() + (kMostTold - 1);
    hint.reasons_untold = end - start;
    steps.erase(start, end);
  }
  hint.reasons = std::move(steps);
}

/// Where a solution has queens on crosses, the fewest crosses that any solution needs cleared.
Hint crosses_to_clear(const Game& game, Solution solution, Budget& budget) {
  const auto crosses_under = [&](const Solution& columns) {
    std::vector<Square> crosses(game.state().crosses.begin(), game.state().crosses.end());
    std::erase_if(crosses, [&](Square cross) { return columns[cross.row] != cross.column; });
    return crosses;
  };
  Hint hint{.kind = Hint::Kind::wrong_cross, .squares = crosses_under(solution)};
  if (hint.squares.size() == 1) return hint;
  const int n = game.board().size;
  std::vector<Wide> crossed(n * n);
  for (const Square cross : game.state().crosses) crossed[(cross.row * n) + cross.column] = 1;
  const weights::Optimum optimum = weights::find_optimum(game.position(), crossed, true, budget);
  hint.squares = crosses_under(optimum.answer.solution.value_or(std::move(solution)));
  hint.fewest = optimum.finished;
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

/// A good square for no reason, or what stands in the way of one.
Hint assess(const Game& game, Budget& budget) {
  if (game.is_complete()) throw std::invalid_argument("the board is complete, so it needs no hint");
  const std::set<Square>& crosses = game.state().crosses;
  Board uncrossed = game.position();
  uncrossed.blocked.insert(uncrossed.blocked.end(), crosses.begin(), crosses.end());
  auto found = conditions::find_solution(uncrossed, std::nullopt, budget);
  if (found.answer) {
    const Solution& solution = *found.answer;
    int row = 0;
    while (game.is_given({row, solution[row]}) || game.is_placed({row, solution[row]})) ++row;
    return {.kind = Hint::Kind::good_square, .squares = {{row, solution[row]}}};
  }
  if (found.finished && !crosses.empty())
    found = conditions::find_solution(game.position(), std::nullopt, budget);
  if (found.answer) return crosses_to_clear(game, *found.answer, budget);
  return found.finished ? queens_to_take_off(game, budget) : Hint{};
}

}  // namespace

Clue find_clue(const Game& game, const Limits& limits) {
  Budget budget(limits);
  Clue advice{assess(game, budget)};
  Hint& hint = advice.hint;
  Limits rest = limits;
  if (rest.time_limit) *rest.time_limit -= budget.elapsed();
  if (hint.kind == Hint::Kind::good_square) {
    const Reasoning reasoning = reason_to_next_queen(game, rest);
    advice.step = reasoning.first;
    if (!reasoning.needed.empty()) hint.squares = reasoning.needed.back().squares;
    keep_first_reasons(reasoning.needed, false, hint);
  } else if (hint.kind == Hint::Kind::take_off && !hint.obstacle) {
    keep_first_reasons(reason_to_contradiction(game.position(), rest).needed, true, hint);
  }
  return advice;
}

Hint find_hint(const Game& game, const Limits& limits) { return find_clue(game, limits).hint; }

}  // namespace queens::game
