// The inner loops of a sliced half. sliced_half.hpp says how they fit together.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include <queens/types.hpp>

#include "base/bits.hpp"
#include "queens/count/plan.hpp"

namespace queens::counting {

/// The diagonals that some queens of one colour take, a bit for each.
using Diagonals = std::uint64_t;
/// No diagonal has this bit. It marks a slot without a root.
inline constexpr int kVacant = 63;

/// A block has this many lanes, and a lane has a slot for each of this many roots.
inline constexpr std::size_t kLanes = 32;
inline constexpr std::size_t kSlots = 16;

/// A word for each lane of a block: either a bit for each of its slots, or a count.
struct alignas(64) Plane : std::array<std::uint16_t, kLanes> {};

/// The squares of a tail. Each 16 bits say where the plane for two of its queens is in a table, in
/// bytes.
using Tail = std::uint64_t;
inline constexpr int kMostTailRows = 8;

/// What a queen adds to a Tail, if she is in its `row`th row and there are `width` columns.
constexpr Tail tail_part(int row, int column, int width) {
  const int plane = row % 2 == 0 ? (row / 2 * width * width) + column : column * width;
  return Tail{plane * sizeof(Plane)} << (row / 2 * 16);
}

/// Tails that have the same columns, and so belong to the same entry of a tally.
struct Cell {
  static constexpr std::uint32_t kMostTails = 31;  ///< So that a byte can count 8 bits of each.

  std::uint32_t first;
  std::uint16_t size;
  std::uint16_t entry;
};

/// The roots in one lane.
struct Lane {
  const Diagonals* roots;
  std::ptrdiff_t size;  ///< Only the first kSlots are taken. Below 1, the lane is vacant.
};

/// The squares that tails can have.
struct TailSquares {
  int rows = 0;
  int width = 0;
  Mask columns = 0;
  /// By row and column, the numbers of its diagonals. One that no root can take is kVacant.
  std::array<std::array<std::array<std::uint8_t, 2>, 16>, kMostTailRows> diagonals{};
};

/// Where a lane's counts go. A tally's lanes are side by side, and may run on into the next block.
struct Owner {
  std::uint16_t* tally;
  bool is_first_lane;
};
inline constexpr std::size_t kFoldedAtOnce = 32;
constexpr std::size_t foldable(std::size_t entries) {
  return (entries + kFoldedAtOnce - 1) / kFoldedAtOnce * kFoldedAtOnce;
}

/// Lists are read and written a vector at a time, so each needs this much room after its end.
inline constexpr std::size_t kSpareWords = kSlots;

/// So that a whole plane of weights fits 32 bits.
inline constexpr std::uint32_t kWeightLimit = 1U << 23;

inline constexpr std::uint64_t kTooLarge = ~std::uint64_t{0};

struct TailKernel {
  /// Writes `values[i] + added` for each i whose `diagonals[i]` has none of `taken`, and returns
  /// how many there were.
  std::size_t (*sift)(const Diagonals* diagonals, const std::uint64_t* values, std::size_t size,
                      Diagonals taken, std::uint64_t added, std::uint64_t* out);
  /// For each two squares in a pair of rows, makes the plane of the roots that attack neither.
  void (*fill_table)(const std::array<Lane, kLanes>& lanes, const TailSquares& squares,
                     Plane* table);
  /// Adds to `counts[cell.entry]`, for each lane, how many pairs of a root and one of the cell's
  /// tails fit together. A count that reaches 2^16 - 1 stays there. Returns the number of tails.
  std::size_t (*add)(const Plane* table, int rows, const Tail* tails, std::span<const Cell> cells,
                     Plane* counts);
  /// For each pair of a root and a tail that fit together, adds the weight of that entry and lane
  /// to `sums`, at each of the tail's planes. The weights are by entry and then by lane, and below
  /// kWeightLimit. Returns the total.
  Count (*weigh)(const Plane* table, int rows, const Tail* tails, std::span<const Cell> cells,
                 const std::uint32_t* weights, Count* sums);
  /// Sets each tally to the sum of its lanes' counts, and leaves those zero. Their number is a
  /// multiple of kFoldedAtOnce. A sum that reaches 2^16 - 1 stays there. Returns the largest.
  std::uint16_t (*fold)(std::span<Plane> counts, std::span<const Owner> owners);
  /// The weighted sum of two tallies' products, or kTooLarge if they might not add up in 31 bits.
  std::uint64_t (*dot_product)(const std::uint16_t* one, const std::uint16_t* other,
                               const Multiplicity& weights);
  /// About how many times as long the two methods take as with the best instruction set.
  double slicing_cost;
  double search_cost;
};

/// For this machine's instruction set.
TailKernel tail_kernel();

}  // namespace queens::counting
