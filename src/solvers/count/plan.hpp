// The work of a count, as a numbered list of independent units.
//
// Queens on black squares (row + column even) and on white ones never share a diagonal. So once
// it is known which rows and columns the black queens take, the two colours can be counted apart
// and multiplied. A unit fixes the black queens' even rows, odd rows and even columns, and stands
// for the sum of those products over all sets of odd columns. docs/method.md has the proof.
//
// A unit's number and value depend on the board alone, so any device may compute any unit.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "support/bits.hpp"

namespace queens::counting {

inline constexpr int kMaxSize = 32;

/// Units with consecutive numbers and the same rows. Bit i of a set is line 2i, or 2i + 1.
struct Strip {
  Mask even_rows = 0;
  Mask odd_rows = 0;
  std::span<const Mask> even_columns;  ///< One for each unit.
};

/// How many symmetric images each of a unit's terms stands for, by the key of its odd columns.
struct Multiplicity {
  Mask threshold = 0;  ///< Terms with a larger key are counted in other units.
  unsigned below = 0;
  unsigned equal = 0;
};

class Plan {
 public:
  /// The units that add up to Q(n).
  static Plan whole(int n);
  /// The units that add up to the solutions whose black queens stand in exactly these rows.
  static Plan row_split(int n, Mask black_rows);

  [[nodiscard]] int n() const { return n_; }
  [[nodiscard]] std::uint64_t units() const { return units_; }

  /// The longest strip that starts at unit `first` and has at most `limit` units.
  [[nodiscard]] Strip strip(std::uint64_t first, std::uint64_t limit) const;

  [[nodiscard]] Multiplicity weights(const Strip& strip, Mask even_columns) const;

  /// The keys of the sets of odd columns of one size, indexed by the set without its lowest bit.
  [[nodiscard]] std::span<const std::uint16_t> odd_keys(int set_size) const {
    return odd_keys_[set_size % 2];
  }

 private:
  /// The units that share their even rows: some odd rows times some even columns.
  struct Rectangle {
    std::uint64_t first_unit;
    Mask even_rows;
    std::uint32_t first_odd_rows;  // Index into odd_sets_.
    std::uint32_t first_columns;   // Index into even_sets_.
    std::uint32_t width;
  };

  Plan(int n, bool symmetric);
  void add(Mask even_rows, std::size_t first_odd_rows, std::size_t height,
           std::size_t first_columns);
  [[nodiscard]] Mask even_key(Mask set) const;
  [[nodiscard]] Mask odd_key(Mask set) const;

  int n_;
  int evens_;
  int odds_;
  bool symmetric_;
  std::uint64_t units_ = 0;
  std::vector<Mask> even_sets_;
  std::vector<Mask> odd_sets_;
  std::vector<Rectangle> rectangles_;
  std::vector<std::vector<std::uint16_t>> odd_keys_;
};

}  // namespace queens::counting
