#include "queens/count/cpu/arrangements.hpp"

#include <algorithm>

namespace queens::counting {

auto Arrangements::table_for(int queens) -> const Table& {
  static const auto kTables = [] {
    std::array<Table, kMostQueens + 1> tables;
    for (int size = 0; size <= kMostQueens; ++size) {
      Table& table = tables[size];
      PerQueen rows{0, 1, 2, 3, 4, 5, 6, 7};
      do {
        const std::size_t way = table.permutations.size();
        auto& pairs = table.permutations.emplace_back(Way{rows, {}}).columns_of_pair;
        for (int rank = 0; rank < size; ++rank)
          pairs[rows[rank] / 2] += rows[rank] % 2 == 0 ? 8 * rank : rank;
        table.all[way / 64] |= std::uint64_t{1} << (way % 64);
        for (int rank = 0; rank < size; ++rank)
          table.with[rows[rank]][rank][way / 64] |= std::uint64_t{1} << (way % 64);
      } while (std::next_permutation(rows.begin(),
                                     rows.begin() + std::min<std::size_t>(size, rows.size())));
    }
    return tables;
  }();
  return kTables.at(queens);
}

void Arrangements::set_rows(Mask rows) {
  const int queens = queens_ = std::popcount(rows);
  table_ = &table_for(queens);
  words_ = static_cast<int>((table_->permutations.size() + 63) / 64);
  clashes_.assign(queens * (queens - 1) / 2 * kDistances * words_, 0);
  const PerQueen row = lines_of(rows);

  for (int lower = 1; lower < queens; ++lower) {
    for (int upper = 0; upper < lower; ++upper) {
      const auto& one = table_->with[upper];
      const auto& other = table_->with[lower];
      for (int right = 1, pair = 0; right < queens; ++right) {
        for (int left = 0; left < right; ++left, ++pair) {
          std::uint64_t* const clash =
              &clashes_[((pair * kDistances) + row[lower] - row[upper]) * words_];
          for (int word = 0; word < words_; ++word) {
            clash[word] |=
                (one[left][word] & other[right][word]) | (one[right][word] & other[left][word]);
          }
        }
      }
    }
  }
}

template <int Queens, int WordCount>
auto Arrangements::ways_of(const PerQueen& column) const -> Ways {
  Ways ways = table_->all;
  const std::uint64_t* pair = clashes_.data();
  for (int right = 1; right < Queens; ++right) {
    for (int left = 0; left < right; ++left, pair += kDistances * WordCount) {
      const std::uint64_t* const clash = pair + ((column[right] - column[left]) * WordCount);
      for (int word = 0; word < WordCount; ++word) ways[word] &= ~clash[word];
    }
  }
  return ways;
}

auto Arrangements::ways_for(Mask columns) const -> Ways {
  constexpr std::array kUnrolled{
      &Arrangements::ways_of<1, 1>, &Arrangements::ways_of<2, 1>,
      &Arrangements::ways_of<3, 1>, &Arrangements::ways_of<4, 1>,
      &Arrangements::ways_of<5, 2>, &Arrangements::ways_of<6, kMostWords>};
  return (this->*kUnrolled.at(queens_ - 1))(lines_of(columns));
}

std::size_t Arrangements::count(Mask columns) const {
  const Ways ways = ways_for(columns);
  std::size_t size = 0;
  for (int word = 0; word < words_; ++word) size += std::popcount(ways[word]);
  return size;
}

}  // namespace queens::counting
