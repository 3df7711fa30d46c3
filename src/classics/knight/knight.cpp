#include "classics/knight/knight.hpp"

#include <climits>

#include <backtrack/backtrack.hpp>

#include "classics/common/checkers.hpp"
#include "classics/common/sweep.hpp"
#include "classics/knight/model.hpp"
#include "classics/knight/patchwork.hpp"

namespace queens::classics::knight {
namespace {

Square flipped(Square square) { return {square.column, square.row}; }

KnightsBoard flipped(const KnightsBoard& board) {
  return {board.columns, board.rows,
          board.start ? std::optional(flipped(*board.start)) : std::nullopt, board.closed};
}

KnightsBoard lying_flat(const KnightsBoard& board) {
  return board.rows > board.columns ? flipped(board) : board;
}

KnightsBoard from(KnightsBoard board, Square start) {
  board.start = start;
  return board;
}

Found<Tour> certified(const KnightsBoard& board, Found<Tour> on_flat_board, int squares) {
  if (!on_flat_board.answer) return on_flat_board;
  for (Square& square : *on_flat_board.answer)
    square = board.rows > board.columns ? flipped(square) : square;
  certify(board, *on_flat_board.answer, squares);
  return on_flat_board;
}

/// On one or two rows the knight can only zigzag onwards.
Tour zigzag(const KnightsBoard& flat) {
  Square at = flat.start.value_or(Square());
  const int step = at.column / 2 > (flat.columns - 1 - at.column) / 2 ? -2 : 2;
  Tour path;
  for (; at.column >= 0 && at.column < flat.columns && at.row < flat.rows;
       at = {1 - at.row, at.column + step})
    path.push_back(at);
  return path;
}

/// Visits each start's tours, or the closed ones from one start.
bool list_flat(const KnightsBoard& board, Effort& effort, const Visitor<Tour>& visit) {
  const std::vector<Square> squares = squares_of(board.rows, board.columns);
  const Graph leaps = leaps_among(squares);
  bool wanted = true;
  for (int start = 0; start < board.squares() && wanted; ++start) {
    if ((board.start || board.closed) && board.start.value_or(Square()) != squares[start]) continue;
    const Found<Tour> first = solve(from(board, squares[start]), effort);
    if (!first.finished) return false;
    if (!first.answer) continue;
    // The search would stall on a large board, unless it is led to its first tour.
    std::vector<int> guide;
    for (const Square square : *first.answer)
      guide.push_back((square.row * board.columns) + square.column);
    if (board.closed && guide[1] > guide.back()) std::reverse(guide.begin() + 1, guide.end());
    Model model(leaps, start, board.closed ? leaps[start] : std::span<const int>());
    model.guide = guide;
    const auto pass_on = [&](const Model& solved) {
      if (board.closed && solved.path()[1] > solved.path().back()) return true;
      Tour tour;
      for (const int square : solved.path()) tour.push_back(squares[square]);
      certify(board, tour, board.squares());
      return wanted = visit(tour);
    };
    if (!effort.spent_on(backtrack::for_each(std::move(model), pass_on, effort.options())).finished)
      return false;
  }
  return true;
}

}  // namespace

// Schwenk (1991) for closed tours, and Pósa's argument for four rows.
std::optional<std::string> impossibility(const KnightsBoard& board) {
  const auto [rows, columns, start, closed] = lying_flat(board);
  const bool odd = rows * columns % 2 == 1;
  if (rows * columns == 1)
    return closed ? std::optional("a closed tour needs moves, and one square allows none")
                  : std::nullopt;
  if (rows <= 2 || columns == 3)
    return "on a board this small or narrow, some squares can't be reached from the others";
  if (closed && odd)
    return "every move changes colour, so a closed tour needs an even number of squares";
  if (closed && (rows == 4 || columns == 4)) {
    return "on a board four wide, a closed tour would have to alternate between the outer and the "
           "inner lines, and so miss the outer squares of one colour";
  }
  if (closed && rows == 3 && columns < 10)
    return "a board three wide must be at least 10 long for a closed tour (Schwenk, 1991)";
  if ((rows == 3 && (columns == 5 || columns == 6)) || (rows == 4 && columns == 4))
    return "3 x 5, 3 x 6 and 4 x 4 are too cramped for any tour";
  if (start && odd && (start->row + start->column) % 2 == 1) {
    return "every move changes colour, so on an odd number of squares a tour must start on the "
           "corners' colour";
  }
  if (start && ((rows == 4 && start->row % 3 != 0) || (columns == 4 && start->column % 3 != 0))) {
    return "on a board four wide, the two outer lines lead only to the inner ones, so a tour must "
           "start on an outer one";
  }
  return std::nullopt;
}

Found<Tour> solve(const KnightsBoard& board, Effort& effort) {
  if (impossibility(board)) return {.finished = true};
  if (board.squares() == 1) return {true, Tour(1)};
  KnightsBoard flat = lying_flat(from(board, board.start.value_or(Square())));
  // A closed tour starts anywhere.
  flat.closed = !impossibility({flat.rows, flat.columns, {}, true});
  return certified(board, sew_tour(flat, 0, INT_MAX, effort), board.squares());
}

Found<Tour> best(const KnightsBoard& board, Effort& effort) {
  Found<Tour> found = solve(board, effort);
  found.bound = board.squares();
  if (found.answer || !found.finished) return found;
  const KnightsBoard flat = lying_flat(board);
  if (flat.rows <= 2) {
    const Tour path = zigzag(flat);
    return board.closed ? found : certified(board, {true, path}, static_cast<int>(path.size()));
  }
  // Leave out ever more squares. A cycle has an even number, and at least 4.
  constexpr int kMostWithAnyStart = 33;
  const std::vector<Square> starts = flat.start || flat.squares() > kMostWithAnyStart
                                         ? std::vector{flat.start.value_or(Square())}
                                         : squares_of(flat.rows, flat.columns);
  for (int squares = board.squares() - 1; squares >= (board.closed ? 4 : 1); --squares) {
    if (board.closed && squares % 2 == 1) continue;
    for (const Square start : starts) {
      found = certified(
          board, sew_tour(from(flat, start), board.squares() - squares, INT_MAX, effort), squares);
      found.bound = squares;
      if (found.answer || !found.finished) return found;
    }
  }
  return {.finished = true};
}

bool list(const KnightsBoard& board, Effort& effort, const Visitor<Tour>& visit) {
  return impossibility(board) || list_flat(board, effort, visit);
}

Counted count(const KnightsBoard& board, Effort& effort) {
  if (impossibility(board)) return "0";
  if (board.squares() == 1) return "1";
  const KnightsBoard upright = flipped(lying_flat(board));
  constexpr int kWidestToSweep = 7;
  if (upright.columns <= kWidestToSweep) {
    Cycles cycles{.through_all = true, .hub = !board.closed};
    if (upright.start && !board.closed)
      cycles.ends = {(upright.start->row * upright.columns) + upright.start->column,
                     board.squares()};
    if (const auto found =
            count_cycles(leaps_among(squares_of(upright.rows, upright.columns)), cycles, effort)) {
      return (*found * (board.closed || board.start ? 1 : 2)).str();
    }
  }
  std::uint64_t tours = 0;
  return list(board, effort, [&](const Tour& /*tour*/) { return ++tours > 0; })
             ? Counted(std::to_string(tours))
             : std::nullopt;
}

}  // namespace queens::classics::knight
