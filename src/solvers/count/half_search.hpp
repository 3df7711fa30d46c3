// The vector kernel of the count: every placement of one colour, tallied by its odd columns.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "solvers/count/half.hpp"
#include "solvers/vector/frontier.hpp"
#include "support/stop.hpp"

namespace queens::counting {

/// Several units are searched at once, to keep the vectors full on small boards.
class HalfSearch {
 public:
  explicit HalfSearch(int n);

  /// The most units in a strip.
  [[nodiscard]] std::size_t capacity() const { return capacity_; }

  /// The distance between two units' tallies.
  [[nodiscard]] std::size_t tally_stride() const { return std::size_t{1} << (width_ - 1); }

  /// For each placement of `colour` in unit u that leaves black the odd columns C, adds 1 to
  /// tally[u * tally_stride() + C / 2]; C's lowest bit follows from its size. An entry may wrap
  /// round. Returns false if stopped. Entry is an unsigned type of 8, 16 or 64 bits.
  template <class Entry>
  bool run(const Strip& strip, Colour colour, std::span<Entry> tally, const Stop& stop);

  /// How many placements the last run found.
  [[nodiscard]] std::uint64_t placements() const { return placements_; }
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

  using Level = vector::Level<3>;

 private:
  int n_;
  int width_;  // Bits in a set of columns.
  std::size_t capacity_;
  std::vector<Level> levels_;
  std::vector<std::uint32_t> leaves_;
  std::uint64_t placements_ = 0;
  std::uint64_t nodes_ = 0;
};

}  // namespace queens::counting
