// The searches of a maze that can be watched: which steps they try, and why they reject some.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "classics/maze/model.hpp"

namespace queens::classics::maze {

/// Why a step is rejected, in the order in which the tests are made.
enum class Objection { off_board, wall, on_path, too_long, cut_off };

/// A path that grows and shrinks. A direction is an index of kLetters.
class Walk {
 public:
  /// One that `looks_ahead` goes nearest first, and never where the end is out of reach.
  Walk(const Maze& maze, bool only_shortest, bool looks_ahead);

  static Square beside(Square square, int direction);

  /// In the order in which they are tried. There are none if the start is a wall.
  [[nodiscard]] std::vector<int> directions() const;
  [[nodiscard]] std::optional<Objection> objection(int direction) const;
  void step(int direction);
  void step_back();

  [[nodiscard]] bool arrived() const { return starts_in_the_open() && at() == maze_.to; }
  [[nodiscard]] bool starts_in_the_open() const { return maze_.open[index_of(maze_, maze_.from)]; }
  [[nodiscard]] Square at() const { return squares_.back(); }
  [[nodiscard]] const std::vector<Square>& squares() const { return squares_; }
  [[nodiscard]] const Path& path() const { return path_; }

  /// The fewest moves from a square to the end, if the path were not in the way, or else -1. Only
  /// for a walk that looks ahead or keeps to the shortest paths.
  [[nodiscard]] int distance(Square square) const { return distances_[grid_.cell_of(square)]; }
  /// Whether neither an edge, a wall nor the path stops this step from `square`.
  [[nodiscard]] bool is_free(Square square, int direction) const;
  /// The free square `first`, and all that can be reached from it without crossing the path.
  [[nodiscard]] std::vector<Square> pocket(Square first) const;

 private:
  void look_ahead();

  const Maze& maze_;
  bool only_shortest_;
  bool looks_ahead_;
  Budget unlimited_;  // The replay keeps to its own budget, between one step and the next.
  Grid grid_;
  std::vector<int> distances_;
  std::vector<bool> on_path_;  // By the grid's cells.
  std::vector<Square> squares_;
  Path path_;
  std::optional<Model> scout_;  // It follows the path, and knows where the end can be reached.
  std::vector<unsigned> ways_;  // For each square of the path, a bit for each such direction.
};

}  // namespace queens::classics::maze
