#include "queens/game/reasoning.hpp"

#include <algorithm>
#include <chrono>
#include <set>
#include <utility>

#include "queens/board/rules.hpp"

namespace queens::game {
namespace {

bool lies_in(Square square, const std::vector<Line>& lines, const Board& board) {
  return std::ranges::any_of(
      lines, [&](Line line) { return line_through(board, square, line.kind) == line; });
}

/// Every deduction says what is left to some lines, so it rests on their other squares being gone.
/// It does not care about those inside the lines that confine them.
bool rests_on(const Deduction& step, Square gone, const Board& board) {
  if (step.chain.empty() && !step.forced.empty()) return true;
  return (lies_in(gone, step.lines, board) && !lies_in(gone, step.within, board)) ||
         std::ranges::any_of(step.chain,
                             [&](const Deduction& link) { return rests_on(link, gone, board); });
}

/// Works back from the last step, keeping of each earlier one only what a kept step rests on.
std::vector<Deduction> needed_for_last(std::vector<Deduction> steps, const Board& board) {
  std::vector<Deduction> needed{std::move(steps.back())};
  for (steps.pop_back(); !steps.empty(); steps.pop_back()) {
    Deduction& step = steps.back();
    const auto idle = [&](Square gone) {
      return std::ranges::none_of(
          needed, [&](const Deduction& later) { return rests_on(later, gone, board); });
    };
    std::erase_if(step.placed() ? step.attacked : step.squares, idle);
    if (!step.ruled_out().empty()) needed.push_back(std::move(step));
  }
  std::ranges::reverse(needed);
  return needed;
}

Reasoning reason_until(Board board, std::vector<Square> ruled_out, Deduction::Kind goal,
                       Limits limits) {
  using namespace std::chrono_literals;
  using Clock = std::chrono::steady_clock;
  Reasoning reasoning;
  if (board.size > Explanation::kMaxSize) return reasoning;
  // An open board seldom yields to deductions, and looking for them should not hold up its hint.
  std::optional<std::chrono::duration<double>> allowed = limits.time_limit;
  if (board.regions.empty() && (!allowed || *allowed > 500ms)) allowed = 500ms;
  const Clock::time_point start = Clock::now();
  std::vector<Deduction> steps;
  while (steps.empty() || steps.back().kind != goal) {
    if (allowed) limits.time_limit = *allowed - (Clock::now() - start);
    if (allowed && limits.time_limit <= 0s) return reasoning;
    std::optional<Deduction> step = next_deduction(board, ruled_out, limits).answer;
    if (!step) return reasoning;
    if (steps.empty()) reasoning.first = step;
    if (const std::optional<Square> queen = step->placed()) board.queens.push_back(*queen);
    ruled_out.insert(ruled_out.end(), step->ruled_out().begin(), step->ruled_out().end());
    steps.push_back(std::move(*step));
  }
  reasoning.needed = needed_for_last(std::move(steps), board);
  return reasoning;
}

}  // namespace

Reasoning reason_to_next_queen(const Game& game, const Limits& limits) {
  const std::set<Square>& crosses = game.state().crosses;
  return reason_until(game.position(), {crosses.begin(), crosses.end()},
                      Deduction::Kind::last_square, limits);
}

Reasoning reason_to_contradiction(const Board& position, const Limits& limits) {
  return reason_until(position, {}, Deduction::Kind::contradiction, limits);
}

}  // namespace queens::game
