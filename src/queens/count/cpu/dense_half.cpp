#include "queens/count/cpu/dense_half.hpp"

#include <algorithm>
#include <bit>

#include "queens/count/half_rows.hpp"

namespace queens::counting {

const OddIndex& DenseHalf::index_for(Mask rows, bool second, std::span<const Mask> odd_columns) {
  const std::pair key(rows >> std::countr_zero(rows), second);
  if (const auto known = indexes_.find(key); known != indexes_.end()) return known->second;
  // They all fit up to n = 22 or so. Beyond that a strip takes far longer than its indexes.
  constexpr std::size_t kMostBytes = std::size_t{64} << 20;
  if (index_bytes_ > kMostBytes) {
    indexes_.clear();
    index_bytes_ = 0;
  }
  const OddIndex& index = indexes_
                              .try_emplace(key, key.first, n_ / 2, odd_columns,
                                           second ? low_bits(n_ / 2) : 0, arrangements_)
                              .first->second;
  index_bytes_ += index.bytes();
  return index;
}

// Lists the roots of each set of even columns, in the form that the kernel reads. The kernel never
// needs a root's squares, only which table entries to AND: one for each pair of its rows. So a root
// is stored as the places of those entries. The kernel takes roots two at a time, so each set's
// list is padded to an even length with a root whose entries leave no placement.
void DenseHalf::list_roots(Mask rows, std::span<const Mask> sets) {
  // Six queens have at most 6! = 720 roots. The padding root and the rounding take two more.
  constexpr std::size_t kMostForSet = 720 + 2;
  const int queens = std::popcount(rows);
  arrangements_.set_rows(rows);
  first_root_.assign(1, 0);
  std::array<std::uint16_t, 8 * Arrangements::kMostQueens> entry{};  // In the first pair.
  const auto pair_words = static_cast<std::uint16_t>(entry_of(1, 0, 0) - entry_of(0, 0, 0));
  for (const Mask set : sets) {
    if (roots_.size() < first_root_.back() + kMostForSet)
      roots_.resize(2 * (first_root_.back() + kMostForSet));
    const Arrangements::PerQueen column = Arrangements::lines_of(set);
    for (int upper = 0; upper < queens; ++upper) {
      for (int lower = 0; lower < 8; ++lower)
        entry[(8 * upper) + lower] = entry_of(0, column[upper], 0) + (column[lower] * kEntryWords);
    }
    const int unpaired = queens % 2 * column[0] * kEntryWords;
    const std::array<int, kMostPairs> offsets{-(queens == 1 ? unpaired : 0),
                                              pair_words - (queens == 3 ? unpaired : 0),
                                              (2 * pair_words) - unpaired};
    Root* next = &roots_[first_root_.back()];
    arrangements_.for_each(set, [&](const Arrangements::Way& way) {
      for (std::size_t i = 0; i < kMostPairs; ++i)
        (*next)[i] = entry[way.columns_of_pair[i]] + offsets[i];
      ++next;
    });
    *next = {};
    first_root_.push_back((next - roots_.data() + 1) / 2 * 2);
  }
}

// Fills the table for one block of the index. A queen of a root attacks two diagonals, so the
// placements that it leaves are the AND of two of the index's lines. An entry is that for two
// queens together, one in each row of a pair, for every choice of their columns. The table costs
// little beside the thousands of roots that read it, and it halves the ANDs that each one needs.
void DenseHalf::fill_table(const Half& half, const OddIndex& index, Block block,
                           const DenseKernel& kernel) {
  const Mask root_rows = even_bits(half.rows >> half.parity);
  const int top_row = std::countr_zero(half.rows & ~(interleaved(root_rows, 0) << half.parity));
  const RowShifts top = shifts_of(n_, top_row, 1);
  const auto fill_square = [&](int row, int column, std::uint64_t* out) {
    const RowShifts own = shifts_of(n_, (2 * row) + half.parity, 0);
    kernel.intersect(
        index.avoiding_falling(block.group, own.falling + column - top.falling) + block.first,
        index.avoiding_rising(block.group, own.rising + column - top.rising) + block.first, 1,
        block.words, out);
  };
  const int queens = std::popcount(root_rows);
  const Arrangements::PerQueen row = Arrangements::lines_of(root_rows);
  std::uint64_t* const upper = table_.squares.data();
  std::uint64_t* const lower = upper + kEntryWords;
  for (int i = 0; i < queens; i += 2) {
    for (int column = 0; column < columns_ && i + 1 < queens; ++column)
      fill_square(row[i + 1], column, lower + (column * kEntryWords));
    for (int column = 0; column < columns_; ++column) {
      std::uint64_t* const entries = &table_.entries[entry_of(i / 2, column, 0)];
      fill_square(row[i], column, i + 1 < queens ? upper : entries);
      if (i + 1 < queens) kernel.intersect(upper, lower, columns_, block.words, entries);
    }
  }
}

bool DenseHalf::run(const Half& half, std::span<const Mask> odd_columns, Tallies& tallies,
                    Budget& budget) {
  const Mask root_rows = even_bits(half.rows >> half.parity);
  const OddIndex& index =
      index_for(even_bits(half.rows >> (1 - half.parity)), half.second, odd_columns);
  const std::size_t entries = index.groups() * OddIndex::kGroup;
  tallies.lay_out(entries, index.places());
  std::ranges::fill(tallies.entries(), 0);
  list_roots(root_rows, tallies.sets());
  const DenseKernel kernel = dense_kernel((std::popcount(root_rows) + 1) / 2);

  for (std::size_t group = 0; group < index.groups(); ++group) {
    if (group % 8 == 7 && budget.exhausted()) return false;
    for (std::size_t first = 0; first < index.words(group); first += kEntryWords) {
      const Block block{group, first, std::min(kEntryWords, index.words(group) - first)};
      fill_table(half, index, block, kernel);
      for (std::size_t set = 0; set < tallies.sets().size(); ++set) {
        kernel.add(table_.entries.data(), block.words, &roots_[first_root_[set]],
                   &roots_[first_root_[set + 1]],
                   &tallies.entries()[(set * entries) + (group * OddIndex::kGroup)]);
      }
      words_ += first_root_.back() * block.words;
    }
  }
  return true;
}

}  // namespace queens::counting
