// The queens of one colour, in a solution that a half turn leaves unchanged.
//
// Such queens come in pairs, opposite each other about the centre. A pair takes two rows that are
// equally far from the centre, and likewise two columns and two diagonals of each kind. So the
// board can be folded: a line is known by its distance from the centre, and a pair by its upper
// queen.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/bits.hpp"
#include "queens/count/turns/extend.hpp"

namespace queens::counting::turns {

enum class Colour { black, white };

/// Lists the ways to fill given rows with queens of one colour.
///
/// A list grows a row at a time, from the highest bit of the set of rows down, and the lists on the
/// way are kept. So a set that begins like the one before it costs only the rows that differ.
class FoldedHalf {
 public:
  FoldedHalf(int n, Colour colour);

  /// The folded columns of each placement on `rows`, where bit r is row r of the upper half. The
  /// list holds until the next call.
  std::span<const Mask> placements(Mask rows);

  /// How many placements each one in the list for `rows` stands for.
  ///
  /// A mirror keeps the colours of an odd board, and it never changes a folded row or column. So
  /// there the first queen stays left of the centre, and stands for her mirror image too.
  [[nodiscard]] int weight(Mask rows) const { return n_ % 2 == 1 && rows != 0 ? 2 : 1; }

  /// How many placements it has made, on the way or for a list.
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

 private:
  struct List {
    Mask rows = 0;
    Placements placements;
  };

  void add_row(const List& from, int row, List& to);

  int n_;
  std::vector<std::vector<Lines>> squares_;  // Those of this colour in each row, from the left.
  std::vector<List> lists_;                  // By their number of rows.
  std::uint64_t nodes_ = 0;
};

}  // namespace queens::counting::turns
