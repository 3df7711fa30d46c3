#include "classics/maze/walk.hpp"

#include <algorithm>
#include <utility>

namespace queens::classics::maze {

Walk::Walk(const Maze& maze, bool only_shortest, bool looks_ahead)
    : maze_(maze),
      only_shortest_(only_shortest),
      looks_ahead_(looks_ahead),
      grid_(maze, unlimited_),
      on_path_(grid_.open.size()),
      squares_{maze.from} {
  on_path_[grid_.from] = true;
  if (only_shortest || looks_ahead) distances_ = grid_.distances(unlimited_);
  // Every step of a shortest path leads nearer to the end, so such a path never cuts itself off.
  if (looks_ahead && !only_shortest && distance(maze.from) >= 0)
    scout_.emplace(grid_, nullptr, unlimited_);
  look_ahead();
}

Square Walk::beside(Square square, int direction) {
  constexpr std::array<Square, 4> kSteps{{{1, 0}, {0, -1}, {0, 1}, {-1, 0}}};
  return {square.row + kSteps[direction].row, square.column + kSteps[direction].column};
}

std::vector<int> Walk::directions() const {
  if (!starts_in_the_open()) return {};
  std::vector<int> directions{0, 1, 2, 3};
  if (!looks_ahead_) return directions;
  std::erase_if(directions, [&](int direction) { return !is_free(at(), direction); });
  std::ranges::sort(directions, {}, [&](int direction) {
    return std::pair(distance(beside(at(), direction)), direction);
  });
  return directions;
}

bool Walk::is_free(Square square, int direction) const {
  const int cell = grid_.neighbour(grid_.cell_of(square), direction);
  return grid_.open[cell] && !on_path_[cell];
}

std::optional<Objection> Walk::objection(int direction) const {
  const Square next = beside(at(), direction);
  const int cell = grid_.neighbour(grid_.cell_of(at()), direction);
  if (!contains(maze_, next)) return Objection::off_board;
  if (!grid_.open[cell]) return Objection::wall;
  if (on_path_[cell]) return Objection::on_path;
  if (looks_ahead_ && distance(next) < 0) return Objection::cut_off;
  if (only_shortest_ && distance(maze_.from) >= 0) {
    const int still_to_go = looks_ahead_ ? distance(next) : static_cast<int>(next != maze_.to);
    if (std::ssize(path_) + 1 + still_to_go > distance(maze_.from)) return Objection::too_long;
  }
  if (scout_ && (ways_.back() >> direction & 1) == 0) return Objection::cut_off;
  return std::nullopt;
}

void Walk::step(int direction) {
  squares_.push_back(beside(at(), direction));
  on_path_[grid_.cell_of(at())] = true;
  path_ += kLetters[direction];
  if (scout_) scout_->apply(direction);
  look_ahead();
}

void Walk::step_back() {
  if (scout_) {
    scout_->undo(static_cast<int>(kLetters.find(path_.back())));
    ways_.pop_back();
  }
  path_.pop_back();
  on_path_[grid_.cell_of(at())] = false;
  squares_.pop_back();
}

void Walk::look_ahead() {
  if (!scout_) return;
  ways_.push_back(0);
  if (arrived()) return;
  for (const int direction : scout_->moves()) ways_.back() |= 1U << direction;
}

std::vector<Square> Walk::pocket(Square first) const {
  std::vector<bool> seen(on_path_.size());
  seen[grid_.cell_of(first)] = true;
  std::vector<Square> squares{first};
  for (std::size_t spread = 0; spread < squares.size(); ++spread) {
    for (int direction = 0; direction < 4; ++direction) {
      const Square next = beside(squares[spread], direction);
      if (!is_free(squares[spread], direction) || seen[grid_.cell_of(next)]) continue;
      seen[grid_.cell_of(next)] = true;
      squares.push_back(next);
    }
  }
  return squares;
}

}  // namespace queens::classics::maze
