#include <queens/reasons.hpp>

#include "queens/board/checker.hpp"
#include "queens/board/request.hpp"
#include "queens/board/rules.hpp"
#include "queens/search/conditions/obstacles.hpp"

namespace queens {

std::optional<Fault> find_broken_rule(const Board& board) {
  validate(board, Board::kMaxSize, "checking");
  const std::vector<Fault> faults = find_faults(board, given_queens(board));
  return faults.empty() ? std::nullopt : std::optional(faults.front());
}

std::optional<Obstacle> find_obstacle(const Board& board, const Limits& limits) try {
  if (const std::optional<Fault> fault = find_broken_rule(board)) return Obstacle{.fault = fault};
  Budget budget(limits);
  const std::optional<conditions::Cover> cover = conditions::cover_of(board, budget);
  return cover ? find_crowding(*cover, budget) : conditions::find_starved_line(board, budget);
} catch (const Budget::Exhausted&) {
  return std::nullopt;
}

}  // namespace queens
