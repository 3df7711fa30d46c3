#include <algorithm>
#include <stdexcept>

#include <queens/explain.hpp>
#include <queens/queens.hpp>

#include "queens/game/reasoner.hpp"

namespace queens::game {
namespace {

std::optional<Deduction> take_step(Reasoner& reasoner) {
  const std::optional<Inference> step = reasoner.step(Difficulty::hard);
  if (!step) return std::nullopt;
  return Deduction{.kind = step->kind, .lines = step->lines, .squares = step->squares.squares(),
                   .within = step->within, .forced = step->forced, .difficulty = step->difficulty()};
}

}  // namespace

Result<Explanation> explain(const Board& board, const Limits& limits) {
  const ListResult found = list(board, [](const Solution&) {}, {.limit = 2, .limits = limits});
  Explanation told{.rating = {static_cast<Solutions>(found.count)}};
  Difficulty hardest = Difficulty::easy;
  if (found.count > 0 && board.size <= SquareSet::kMaxSize) {
    Reasoner reasoner(board);
    while (auto step = take_step(reasoner))
      hardest = std::max(hardest, told.steps.emplace_back(*step).difficulty);
    told.complete = reasoner.solved();
  }
  if (found.count == 1) told.rating.difficulty = told.complete ? hardest : Difficulty::expert;
  return {found.finished, told};
}

Result<Rating> rate(const Board& board, const Limits& limits) {
  const Result<Explanation> told = explain(board, limits);
  return {told.finished, told.answer.rating};
}

Result<std::optional<Deduction>> next_deduction(const Board& board, std::span<const Square> ruled_out,
                                                const Limits& /*limits*/) {
  if (board.size > SquareSet::kMaxSize) return {true};
  Board position = board;
  position.blocked.insert(position.blocked.end(), ruled_out.begin(), ruled_out.end());
  Reasoner reasoner(position);
  return {true, take_step(reasoner)};
}

}  // namespace queens::game
