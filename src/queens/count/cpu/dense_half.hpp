// Counts a half with few queens by trying every pair of a root and a placement in the odd columns.
//
// That is far more pairs than a search has nodes, but a pair costs a bit instead of a lane: the
// placements that a root leaves are the AND of those that each of its queens leaves.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <utility>
#include <vector>

#include "base/budget.hpp"
#include "queens/count/cpu/arrangements.hpp"
#include "queens/count/cpu/dense_kernel.hpp"
#include "queens/count/cpu/odd_index.hpp"
#include "queens/count/cpu/tallies.hpp"

namespace queens::counting {

/// Keeps indexes between strips, which must therefore all come from one plan.
class DenseHalf {
 public:
  explicit DenseHalf(int n) : n_(n), columns_((n + 1) / 2) {}

  /// The half has from 1 to 6 queens in the columns of each parity. False if stopped.
  bool run(const Half& half, std::span<const Mask> odd_columns, Tallies& tallies, Budget& budget);

  /// Pairs of a root and a word.
  [[nodiscard]] std::uint64_t words() const { return words_; }

 private:
  static constexpr std::size_t kMostColumns = 16;
  static constexpr std::size_t kMostPairs = Arrangements::kMostQueens / 2;

  struct alignas(64) Table {
    // The first entry leaves nothing. It pads an odd number of roots.
    std::array<std::uint64_t, (1 + (kMostPairs * kMostColumns * kMostColumns)) * kEntryWords>
        entries{};
    std::array<std::uint64_t, (1 + kMostColumns) * kEntryWords> squares{};  // Of one pair of rows.
  };

  /// Some of the words of one group of an index.
  struct Block {
    std::size_t group;
    std::size_t first;
    std::size_t words;
  };

  [[nodiscard]] std::size_t entry_of(int pair, int upper_column, int lower_column) const {
    return (1 + (((pair * columns_) + upper_column) * columns_) + lower_column) * kEntryWords;
  }
  void fill_table(const Half& half, const OddIndex& index, Block block, const DenseKernel& kernel);
  const OddIndex& index_for(Mask rows, bool second, std::span<const Mask> odd_columns);
  void list_roots(Mask rows, std::span<const Mask> sets);

  int n_;
  int columns_;
  Arrangements arrangements_;
  std::map<std::pair<Mask, bool>, OddIndex> indexes_;
  std::size_t index_bytes_ = 0;
  std::vector<Root> roots_;
  std::vector<std::size_t> first_root_;  // Of each set, and then the end.
  Table table_;
  std::uint64_t words_ = 0;
};

}  // namespace queens::counting
