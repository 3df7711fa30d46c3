#include "classics/common/checkers.hpp"

#include <cstdlib>

namespace queens::classics {
namespace {

void require(bool holds) {
  if (!holds) throw SelfCheckError("the search found an answer that the checker rejects");
}

}  // namespace

void certify(const Graph& graph, int colours, const Colouring& colouring) {
  require(colouring.size() == graph.size());
  for (std::size_t vertex = 0; vertex < graph.size(); ++vertex) {
    require(colouring[vertex] >= 0 && colouring[vertex] < colours);
    for (const int neighbour : graph[vertex]) require(colouring[neighbour] != colouring[vertex]);
  }
}

void certify(const SubsetSum& problem, const Subset& subset) {
  Wide total = 0;
  int before = -1;
  for (const int item : subset) {
    require(item > std::exchange(before, item) && item < std::ssize(problem.amounts));
    total += problem.amounts[item];
  }
  require(!subset.empty() && total >= problem.lowest && total <= problem.highest);
}

void certify(const KnightsBoard& board, const Tour& tour, int squares) {
  const auto is_leap = [](Square from, Square to) {
    return std::abs((from.row - to.row) * (from.column - to.column)) == 2;
  };
  require(!tour.empty() && std::ssize(tour) == squares &&
          board.start.value_or(tour.front()) == tour.front());
  std::vector<bool> seen(board.squares());
  for (std::size_t i = 0; i < tour.size(); ++i) {
    const auto [row, column] = tour[i];
    require(row >= 0 && row < board.rows && column >= 0 && column < board.columns);
    require(!seen[(row * board.columns) + column] && (i == 0 || is_leap(tour[i - 1], tour[i])));
    seen[(row * board.columns) + column] = true;
  }
  require(!board.closed || (squares > 2 && is_leap(tour.back(), tour.front())));
}

void certify(const Maze& maze, const Path& path) {
  std::vector<bool> free = maze.open;
  Square at = maze.from;
  const auto enter = [&] {
    require(maze.contains(at) && free[maze.index_of(at)]);
    free[maze.index_of(at)] = false;
  };
  enter();
  for (const char move : path) {
    (move == 'U' || move == 'D' ? at.row : at.column) += move == 'D' || move == 'R' ? 1 : -1;
    enter();
  }
  require(at == maze.to);
}

}  // namespace queens::classics
