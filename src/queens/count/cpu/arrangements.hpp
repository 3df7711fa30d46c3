// The ways to put a few queens on given rows and columns of one parity, without search.
//
// Those squares form a chessboard of their own. A way is a permutation, so the set of all ways is a
// set of bits. Two columns d apart rule out the permutations that give them two rows d apart, and
// that set is prepared once for the rows.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include <backtrack/bits.hpp>

#include "base/bits.hpp"

namespace queens::counting {

class Arrangements {
 public:
  static constexpr int kMostQueens = 6;

  /// A number for each queen, from the left. The rest are padding, to fill a vector.
  using PerQueen = std::array<std::uint16_t, 8>;

  static PerQueen lines_of(Mask set) {
    PerQueen lines{};
    int size = 0;
    for (const int each : backtrack::bits(set)) lines[size++] = static_cast<std::uint16_t>(each);
    return lines;
  }

  /// Bit i of `rows` is the ith row of their parity.
  void set_rows(Mask rows);

  struct Way {
    PerQueen row_of_column;  ///< Rows and columns are counted among those that are given.
    /// For each pair of rows, 8 times the column of the upper plus that of the lower. An odd last
    /// row is paired with column 0.
    std::array<std::uint8_t, kMostQueens / 2> columns_of_pair;
  };

  template <class Visit>
  void for_each(Mask columns, Visit visit) const {
    const Ways ways = ways_for(columns);
    const Way* permutations = table_->permutations.data();
    for (int word = 0; word < words_; ++word, permutations += 64) {
      for (const int way : backtrack::bits(ways[word])) visit(permutations[way]);
    }
  }

  [[nodiscard]] std::size_t count(Mask columns) const;

 private:
  static constexpr int kMostWords = 12;  // For 6! permutations.
  static constexpr int kDistances = 16;
  using Ways = std::array<std::uint64_t, kMostWords>;

  struct Table {
    std::vector<Way> permutations;
    Ways all{};
    std::array<std::array<Ways, kMostQueens>, kMostQueens> with{};  // By row and rank of column.
  };

  static const Table& table_for(int queens);

  [[nodiscard]] Ways ways_for(Mask columns) const;
  template <int Queens, int WordCount>
  [[nodiscard]] Ways ways_of(const PerQueen& column) const;

  int queens_ = 0;
  const Table* table_ = nullptr;
  int words_ = 0;
  std::vector<std::uint64_t> clashes_;
};

}  // namespace queens::counting
