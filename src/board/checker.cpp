#include "board/checker.hpp"

#include <algorithm>
#include <cstddef>
#include <unordered_map>

namespace queens {
namespace {

/// A solution, seen as squares without copying it: it may hold 10^8 of them.
struct SolutionSquares {
  const Solution& columns;

  [[nodiscard]] std::size_t size() const { return columns.size(); }
  Square operator[](std::size_t row) const { return {static_cast<int>(row), columns[row]}; }
};

/// Adds a fault for each queen that stands on the same line as an earlier one.
template <class Squares, class LineOf>
void find_shared_lines(const Squares& placement, int lines, Fault::Kind kind, LineOf line_of,
                       std::vector<Fault>& faults) {
  // A bit for each line settles the usual case. Queens are remembered on shared lines only.
  std::vector<bool> taken(lines);
  std::unordered_map<int, Square> latest;
  constexpr Square kNobody{-1, -1};
  for (std::size_t i = 0; i < placement.size(); ++i) {
    const int line = line_of(placement[i]);
    if (taken[line]) latest.emplace(line, kNobody);
    taken[line] = true;
  }
  if (latest.empty()) return;
  for (std::size_t i = 0; i < placement.size(); ++i) {
    const Square queen = placement[i];
    const auto shared = latest.find(line_of(queen));
    if (shared == latest.end()) continue;
    // Two queens on one square share every line. Their row is enough to say.
    const bool said = shared->second == queen && kind != Fault::Kind::row;
    if (shared->second != kNobody && !said) faults.push_back({kind, shared->second, queen});
    shared->second = queen;
  }
}

template <class Squares>
std::vector<Fault> faults_of(const Board& board, const Squares& placement) {
  using enum Fault::Kind;
  const int n = board.size;
  std::vector<Fault> faults;
  const auto find = [&](int lines, Fault::Kind kind, auto line_of) {
    find_shared_lines(placement, lines, kind, line_of, faults);
  };
  find(n, row, [](Square queen) { return queen.row; });
  find(n, column, [](Square queen) { return queen.column; });
  find(2 * n, diagonal, [n](Square queen) { return queen.row - queen.column + n; });
  find(2 * n, diagonal, [](Square queen) { return queen.row + queen.column; });
  return faults;
}

}  // namespace

std::vector<Fault> find_faults(const Board& board, std::span<const Square> placement) {
  return faults_of(board, placement);
}

void certify(const Board& board, const Solution& solution) {
  const auto on_board = [&](int column) { return column >= 0 && column < board.size; };
  if (std::ssize(solution) != board.size || !std::ranges::all_of(solution, on_board) ||
      !faults_of(board, SolutionSquares{solution}).empty()) {
    throw SelfCheckError("the search found a placement that the checker rejects");
  }
}

}  // namespace queens
