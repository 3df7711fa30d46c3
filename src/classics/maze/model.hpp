// Step to any open cell from which the end can still be reached. So the search meets no dead end.
#pragma once

#include <cstdint>
#include <vector>

#include <backtrack/bits.hpp>

#include "classics/maze/grid.hpp"

namespace queens::classics::maze {

class Model {
 public:
  /// The end must be reachable. With `distances`, only shortest paths are followed.
  Model(Grid grid, const std::vector<int>* distances, Budget& budget)
      : grid_(std::move(grid)), distances_(distances), at_(grid_.from), pace_(budget) {
    grid_.open[at_] = false;
  }

  [[nodiscard]] auto moves() const {
    return backtrack::bits(distances_ != nullptr ? 0b1111 : ways_to_the_end());
  }
  [[nodiscard]] bool valid(int move) const {
    return distances_ == nullptr ||
           (*distances_)[grid_.neighbour(at_, move)] == (*distances_)[at_] - 1;
  }

  void apply(int move) {
    at_ += grid_.steps[move];
    grid_.open[at_] = false;
    path_ += kLetters[move];
  }

  void undo(int move) {
    grid_.open[at_] = true;
    at_ -= grid_.steps[move];
    path_.pop_back();
  }

  [[nodiscard]] bool solved() const { return at_ == grid_.to; }
  [[nodiscard]] const Path& path() const { return path_; }

 private:
  /// A bit for each move after which the end can be reached. It may throw Budget::Exhausted.
  [[nodiscard]] unsigned ways_to_the_end() const;

  Grid grid_;
  const std::vector<int>* distances_;
  int at_;
  Path path_;
  mutable Pace pace_;
  mutable std::vector<std::uint8_t> flooded_;  // Scratch space: all 0 between calls.
  mutable std::array<std::vector<int>, 4> floods_;
};

}  // namespace queens::classics::maze
