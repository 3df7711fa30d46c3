// The inner loop of the dense count.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace queens::counting {

/// A table has an entry for each two queens in a pair of the roots' rows, and for each queen in a
/// row left over. An entry is the placements that they don't attack, in this many words: an odd
/// number of cache lines, which spreads the entries over the cache.
inline constexpr std::size_t kEntryWords = 56;

/// Where the count of each bit of a word goes in its group of 64 entries.
constexpr int entry_of_bit(int bit) { return (bit % 8 * 8) + (bit / 8); }

/// The places of a root's entries in the table, in words.
using Root = std::array<std::uint16_t, 4>;

struct DenseKernel {
  /// Entry i of `out` = `one` & entry i of `others`.
  void (*intersect)(const std::uint64_t* one, const std::uint64_t* others, std::size_t entries,
                    std::size_t words, std::uint64_t* out);
  /// For each root, ANDs the first `words` words of its entries, and adds each result's bits to
  /// `tally`. There is an even number of roots.
  void (*add)(const std::uint64_t* table, std::size_t words, const Root* roots, const Root* end,
              std::uint32_t* tally);
};

/// For this machine's instruction set.
DenseKernel dense_kernel(int entries_of_root);

}  // namespace queens::counting
