// What a launch is given and gives back. It is plain data, the same on the host and on a card.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace queens::counting::gpu {

inline constexpr int kLanes = 32;
/// In a block. The kernel is compiled so that two such blocks have registers enough.
inline constexpr int kMostWarps = 24;

/// A partial placement that waits on a stack. It is a Node in three words, since shared memory is
/// what limits the number of warps.
struct Parked {
  std::uint32_t falling = 0;
  std::uint32_t rising = 0;
  std::uint32_t open = 0;  ///< As in a Node, and in its second byte the next square to try.
};

/// A set of odd columns has its entry of a tally at its rank among the sets of the same size. The
/// rank is the sum of one number for each of its two bytes.
struct Ranks {
  std::array<std::uint16_t, 256> by_high_byte{};  ///< How many sets have a smaller one.
  std::array<std::uint8_t, 256> by_low_byte{};    ///< How many smaller bytes have as many bits.
};

/// How to go from one row to the next. Its bytes are, from the lowest: how far the falling
/// diagonals turn; how far the rising ones do; and in two, the columns that open after the last
/// root row.
using Descent = std::uint32_t;

/// One half to be tallied.
struct Task {
  std::array<Descent, 32> descents{};
  std::uint32_t rows = 0;
  std::uint32_t root_rows = 0;
  std::uint32_t second = 0;
  /// If not 0, a window is complete after this, and has this weight.
  std::uint32_t weight = 0;
  /// Which halves the next window keeps: 1 for the first, 2 for the second.
  std::uint32_t kept = 0;
};

struct Unit {
  std::uint32_t first_task = 0;
  std::uint32_t end_task = 0;
  std::uint32_t even_columns = 0;
  std::uint32_t ranks = 0;       ///< In their list.
  std::uint32_t first_term = 0;  ///< In the list of places.
  std::uint32_t terms = 0;
  // As in Multiplicity.
  std::uint32_t tied_from = 0;
  std::uint32_t end = 0;
  std::uint32_t untied = 0;
  std::uint32_t tied = 0;
};

/// All zero before a launch. The value stands only if `done` is 1 and the other two are 0.
struct UnitResult {
  unsigned long long value = 0;
  unsigned long long lost = 0;  ///< Placements found, less those in the tallies.
  std::uint32_t overflowed = 0;
  std::uint32_t done = 0;
};

/// All zero before a launch.
struct Signals {
  std::uint32_t next_unit = 0;
  std::uint32_t abandon = 0;  ///< The host may set this at any time.
};

/// An entry of a tally holds the first half's count in its low `field_bits` bits, and the second's
/// in the next. A narrow layout has 32-bit entries and lies in shared memory. A wide one has 64-bit
/// entries and lies in global memory: it is slower, but fits any card and rarely overflows.
struct Layout {
  bool wide = false;
  std::uint32_t field_bits = 0;
  std::uint32_t entries = 0;
  std::uint32_t stack_nodes = 0;  ///< For each warp; at least kLanes.

  /// Of a block: its tally, and then its stacks. Always a multiple of 8.
  [[nodiscard]] constexpr std::size_t bytes(std::size_t warps) const {
    const std::size_t tally = std::size_t{entries} * (wide ? 8 : 4);
    return (tally + (warps * stack_nodes * sizeof(Parked)) + 7) / 8 * 8;
  }
};

struct Job {
  Layout layout;
  std::uint32_t even_columns = 0;  ///< All of them.
  std::uint32_t odd_columns = 0;
  std::uint32_t unit_count = 0;
  const Unit* units = nullptr;
  const Task* tasks = nullptr;
  const Ranks* ranks = nullptr;
  const std::uint16_t* places = nullptr;  ///< Of each term in a tally.
  UnitResult* results = nullptr;
  Signals* signals = nullptr;
  unsigned long long* scratch = nullptr;  ///< For a wide layout: its bytes for each block.
};

}  // namespace queens::counting::gpu
