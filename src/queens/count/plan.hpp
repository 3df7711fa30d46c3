// The work of a count, as a numbered list of independent units.
//
// Queens on black squares (row + column even) and on white ones never share a diagonal. So once
// it is known which rows and columns each colour takes, the two halves can be counted apart and
// multiplied. A unit fixes a walk over the rows, and the first half's even columns. It stands for
// the weighted sum of those products over the walk's windows and all sets of odd columns.
// docs/method.md has the proof.
//
// Ledgers store units' numbers and values, and batches' bounds. None of them may ever change.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include <queens/queens.hpp>

#include "base/bits.hpp"
#include "queens/count/walk.hpp"

namespace queens::counting {

inline constexpr int kMaxSize = CountOptions::kMaxEmptySize;

/// Consecutive units.
struct Range {
  std::uint64_t first = 0;
  std::uint64_t size = 0;
};

/// Consecutive units with the same walk. Bit i of a set of columns is column 2i, or 2i + 1.
struct Strip {
  Walk walk;
  Mask rows_key = 0;
  std::span<const Mask> even_columns;  ///< The first half's: one set for each unit.
  std::span<const Mask> odd_columns;   ///< Every set that it may have, in the order of a tally.
};

/// How many symmetric images each of a unit's terms stands for, by its place in the tally. Terms
/// from `end` on are counted in other units.
struct Multiplicity {
  std::uint32_t tied_from = 0;
  std::uint32_t end = 0;
  std::uint32_t untied = 0;
  std::uint32_t tied = 0;
};

class Plan {
 public:
  /// The units that add up to Q(n).
  static Plan whole(int n);
  /// The units that add up to the solutions whose black queens stand in exactly these rows.
  static Plan row_split(int n, Mask black_rows);

  [[nodiscard]] int n() const { return n_; }
  [[nodiscard]] bool is_whole() const { return symmetric_; }
  [[nodiscard]] std::uint64_t units() const { return units_; }

  /// Batches are what is handed out and recorded. All but the last have the same size.
  [[nodiscard]] std::uint64_t batches() const { return (units_ + batch_size() - 1) / batch_size(); }
  [[nodiscard]] std::uint64_t batch_size() const;
  [[nodiscard]] Range batch(std::uint64_t number) const;

  /// Names this list of units and batches: the version of the method, and a digest of the list.
  [[nodiscard]] std::string identity() const;

  /// The longest strip that `range` starts with.
  [[nodiscard]] Strip strip(Range range) const;

  /// Calls `visit(strip, its first unit)` for strips of at most `longest` units, which make up the
  /// range. False as soon as `visit` is.
  template <class Visit>
  // NOLINTNEXTLINE(*-nodiscard): some visitors never stop.
  bool for_each_strip(Range range, std::uint64_t longest, Visit visit) const {
    while (range.size > 0) {
      const Strip next = strip({range.first, std::min(range.size, longest)});
      if (!visit(next, range.first)) return false;
      range = {range.first + next.even_columns.size(), range.size - next.even_columns.size()};
    }
    return true;
  }

  [[nodiscard]] Multiplicity weights(const Strip& strip, Mask even_columns) const;

 private:
  /// The units that share their even rows: some odd rows times some even columns.
  struct Rectangle {
    std::uint64_t first_unit;
    Mask even_rows;
    std::uint32_t first_odd_rows;  // Index into odd_rows_.
    std::uint32_t width;           // It has this many of the last sets of even columns.
  };

  Plan(int n, bool symmetric);
  void add(Mask even_rows, std::span<const Mask> odd_rows, std::size_t width);
  [[nodiscard]] std::vector<Mask> necklaces_with(Mask even_rows) const;

  int n_;
  int evens_;
  bool symmetric_;
  std::vector<Mask> bracelet_;  // Of a set of even lines: the least of its rotations and reversals.
  std::vector<Mask> key_;       // What no symmetry or step changes.
  std::vector<std::vector<Mask>> even_sets_;  // By size, each in the order of its keys.
  std::vector<std::vector<Mask>> odd_sets_;
  std::vector<std::uint16_t> odd_rows_;
  std::vector<Rectangle> rectangles_;
  std::uint64_t units_ = 0;
};

}  // namespace queens::counting
