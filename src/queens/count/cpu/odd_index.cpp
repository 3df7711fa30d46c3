#include "queens/count/cpu/odd_index.hpp"

#include <algorithm>
#include <utility>

#include "queens/count/cpu/dense_kernel.hpp"

namespace queens::counting {

OddIndex::OddIndex(Mask rows, int columns, std::span<const Mask> sets, Mask flip,
                   Arrangements& scratch)
    : columns_(columns),
      depth_(static_cast<int>(std::bit_width(rows)) - 1),
      diagonals_(depth_ + columns),
      places_(sets.size()) {
  scratch.set_rows(rows);
  std::vector<std::pair<std::size_t, std::size_t>> by_size;
  by_size.reserve(sets.size());
  for (const Mask set : sets) by_size.emplace_back(scratch.count(set ^ flip), by_size.size());
  std::ranges::sort(by_size, std::greater());

  // First by square, since that takes half as many bits as by diagonal.
  const int queens = std::popcount(rows);
  const std::size_t squares = queens * columns;
  std::vector<std::uint64_t> on_square;
  for (std::size_t first = 0; first < sets.size(); first += kGroup) {
    const std::size_t words =
        (by_size[first].first + kWordsAtOnce - 1) / kWordsAtOnce * kWordsAtOnce;
    on_square.assign(words * squares, 0);
    for (std::size_t place = first; place < std::min(first + kGroup, sets.size()); ++place) {
      const Mask set = sets[by_size[place].second] ^ flip;
      places_[by_size[place].second] =
          static_cast<std::uint16_t>(first + entry_of_bit(static_cast<int>(place - first)));
      const Arrangements::PerQueen column = Arrangements::lines_of(set);
      std::uint64_t* word = on_square.data();
      scratch.for_each(set, [&](const Arrangements::Way& way) {
        const Arrangements::PerQueen& row = way.row_of_column;
        for (int i = 0; i < queens; ++i)
          word[(row[i] * columns) + column[i]] |= std::uint64_t{1} << (place - first);
        word += squares;
      });
    }
    add_group(rows, words, on_square.data());
  }
  words_.shrink_to_fit();
}

void OddIndex::add_group(Mask rows, std::size_t words, const std::uint64_t* on_square) {
  starts_.push_back(starts_.back() + words);
  words_.resize(starts_.back() * lines());
  const std::span group = std::span(words_).last(words * lines());
  const std::span all = group.last(words);
  for (std::size_t word = 0; word < words; ++word) {
    for (const int row : backtrack::bits(rows)) {
      for (int column = 0; column < columns_; ++column, ++on_square) {
        group[((column - row + depth_) * words) + word] |= *on_square;
        group[((diagonals_ + column + row) * words) + word] |= *on_square;
        all[word] |= *on_square;
      }
    }
    for (int line = 0; line < lines() - 1; ++line) group[(line * words) + word] ^= all[word];
  }
}

}  // namespace queens::counting
