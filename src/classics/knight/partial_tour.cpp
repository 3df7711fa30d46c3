#include "classics/knight/partial_tour.hpp"

#include <algorithm>
#include <tuple>

#include "classics/knight/board.hpp"

namespace queens::classics::knight {

PartialTour::PartialTour(const Board& board, bool warnsdorff)
    : board_(board), warnsdorff_(warnsdorff), numbers_(area(board)) {
  // A closed tour passes every square, so one start is enough.
  if (board.start || board.closed) visit(board.start.value_or(Square()));
  if (board.closed) second_squares_ = candidates();
}

std::vector<Square> PartialTour::candidates() const {
  if (tour_.empty()) return squares_of(board_.rows, board_.columns);
  std::vector<Square> squares;
  squares.reserve(kTextbookLeaps.size());
  if (!warnsdorff_) {
    for (const Square leap : kTextbookLeaps) squares.push_back(landing(tour_.back(), leap));
    return squares;
  }
  std::vector<std::tuple<int, long long, std::size_t, Square>> ranked;
  ranked.reserve(kTextbookLeaps.size());
  for (const Square leap : kTextbookLeaps) {
    const Square to = landing(tour_.back(), leap);
    if (is_free(to)) ranked.emplace_back(onward(to), -remoteness(to), ranked.size(), to);
  }
  std::ranges::sort(ranked);
  for (const auto& rank : ranked) squares.push_back(std::get<Square>(rank));
  return squares;
}

std::optional<Objection> PartialTour::objection(Square to) const {
  using enum Objection::Kind;
  if (!is_inside(to, board_.rows, board_.columns)) return Objection{off_board};
  if (number_at(to) != 0) return Objection{visited};
  if (board_.closed && squares_left() == 1) return objection_to_closing(to);
  if (!warnsdorff_ || tour_.empty()) return std::nullopt;
  if (const std::optional<Square> square = stranded_by(to)) return Objection{strands, *square};
  return std::nullopt;
}

// The reverse of this tour has `last` as its second square. If that was tried before the present
// second square, then all of its tours have been found.
std::optional<Objection> PartialTour::objection_to_closing(Square last) const {
  using enum Objection::Kind;
  if (!is_a_move_apart(last, tour_.front())) return Objection{not_closed};
  if (std::ranges::find(second_squares_, last) < std::ranges::find(second_squares_, tour_[1]))
    return Objection{reversed};
  return std::nullopt;
}

// A square that the knight could move to now, and that has no unvisited neighbour, can never be
// reached later: not even from `to`, which has the same colour. Likewise, a closed tour needs a
// neighbour of its start to end on.
std::optional<Square> PartialTour::stranded_by(Square to) const {
  for (const Square leap : kTextbookLeaps) {
    const Square other = landing(tour_.back(), leap);
    if (other != to && is_free(other) && onward(other) == 0) return other;
  }
  if (board_.closed && is_a_move_apart(to, tour_.front()) && onward(tour_.front()) == 1)
    return tour_.front();
  return std::nullopt;
}

void PartialTour::visit(Square square) {
  tour_.push_back(square);
  numbers_[(square.row * board_.columns) + square.column] = static_cast<int>(tour_.size());
}

void PartialTour::go_back() {
  numbers_[(tour_.back().row * board_.columns) + tour_.back().column] = 0;
  tour_.pop_back();
}

int PartialTour::onward(Square square) const {
  return static_cast<int>(std::ranges::count_if(
      kTextbookLeaps, [&](Square leap) { return is_free(landing(square, leap)); }));
}

long long PartialTour::remoteness(Square square) const {
  const long long down = (2 * square.row) + 1 - board_.rows;
  const long long across = (2 * square.column) + 1 - board_.columns;
  return (down * down) + (across * across);
}

bool PartialTour::is_free(Square square) const {
  return is_inside(square, board_.rows, board_.columns) && number_at(square) == 0;
}

}  // namespace queens::classics::knight
