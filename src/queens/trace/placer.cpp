#include "queens/trace/placer.hpp"

#include <algorithm>
#include <iterator>

#include "queens/board/rules.hpp"

namespace queens::tracing {

std::vector<Lane> lanes_of(const Board& board, Line::Kind kind) {
  std::vector<Lane> lanes(board.size);
  for (int index = 0; index < board.size; ++index) lanes[index].line = {kind, index};
  for (int i = 0; i < board.size * board.size; ++i) {
    const Square square{i / board.size, i % board.size};
    lanes[line_through(board, square, kind).index].squares.push_back(square);
  }
  return lanes;
}

Placer::Placer(const Board& board, Strategy strategy, Line::Kind by)
    : board_(board),
      strategy_(strategy),
      lanes_(lanes_of(board, by)),
      attackers_(board.size * board.size),
      attacked_from_(attackers_.size()) {
  for (const Line::Kind kind : kinds_of_line(board)) {
    if (strategy == Strategy::fewest && kind != by)
      std::ranges::move(lanes_of(board, kind), std::back_inserter(lanes_));
  }
  const Rules rules(board);
  for (int i = 0; i < std::ssize(attackers_); ++i)
    attackers_[i] = rules.forbids({i / board.size, i % board.size}) ? 1 : 0;
  for (const Square given : given_queens(board)) place(given);
}

const Lane& Placer::next_lane() const {
  const Lane* chosen = &lanes_.front();
  int fewest = static_cast<int>(attackers_.size()) + 1;
  for (const Lane& lane : lanes_) {
    if (is_filled(lane)) continue;
    if (strategy_ != Strategy::fewest) return lane;
    if (const int free = free_squares(lane); free < fewest) {
      chosen = &lane;
      fewest = free;
    }
  }
  return *chosen;
}

const Lane& Placer::lane(Line line) const { return *std::ranges::find(lanes_, line, &Lane::line); }

int Placer::free_squares(const Lane& lane) const {
  return static_cast<int>(
      std::ranges::count_if(lane.squares, [&](Square square) { return is_free(square); }));
}

std::optional<Fault> Placer::attack_on(Square square) const {
  for (const Square queen : queens_) {
    if (const std::optional<Fault> fault = attack(board_, queen, square)) return fault;
  }
  if (!is_free(square)) return Fault{Fault::Kind::blocked, square, square};
  return std::nullopt;
}

std::optional<Line> Placer::starved_by(Square square) const {
  if (strategy_ == Strategy::textbook) return std::nullopt;
  const auto feeds = [&](Square other) {
    return other == square || (is_free(other) && !attack(board_, square, other));
  };
  for (const Lane& lane : lanes_) {
    if (!is_filled(lane) && std::ranges::none_of(lane.squares, feeds)) return lane.line;
  }
  return std::nullopt;
}

void Placer::place(Square square) {
  queens_.push_back(square);
  count_attacks(square, 1);
}

void Placer::take_back() {
  count_attacks(queens_.back(), -1);
  queens_.pop_back();
}

bool Placer::is_filled(const Lane& lane) const {
  const Line line = lane.line;
  return std::ranges::any_of(
      queens_, [&](Square queen) { return line_through(board_, queen, line.kind) == line; });
}

void Placer::count_attacks(Square queen, int change) {
  std::vector<int>& attacked = attacked_from_[index_of(queen)];
  if (attacked.empty()) {
    for (int i = 0; i < std::ssize(attackers_); ++i) {
      if (attack(board_, queen, {i / board_.size, i % board_.size})) attacked.push_back(i);
    }
  }
  for (const int i : attacked) attackers_[i] += change;
}

}  // namespace queens::tracing
