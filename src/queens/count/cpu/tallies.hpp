// One half's placements, for each unit of a strip and each set of odd columns.
//
// A half with no queen in column 0 of an even board can be mirrored about column n / 2, which keeps
// the even columns even. So two units whose even columns are such mirror images share one tally,
// and one of them reads it with the odd columns reversed. That saves about a quarter of the halves.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "queens/count/plan.hpp"

namespace queens::counting {

class Tallies {
 public:
  /// Entries are below this, so that a sum of 2^14 products fits 64 bits.
  static constexpr std::uint32_t kLimit = 1U << 25;

  /// A unit's tally: its ith entry, in the strip's order, is `entries[places[i]]`.
  struct View {
    const std::uint32_t* entries;
    const std::uint16_t* places;
  };

  Tallies(int n, bool second);

  void set_strip(const Strip& strip);

  /// The half's own sets of even columns that need a tally, without mirror images.
  [[nodiscard]] std::span<const Mask> sets() const { return sets_; }

  /// Makes room for tallies of `stride` entries, in which the strip's odd columns have these
  /// places.
  void lay_out(std::size_t stride, std::span<const std::uint16_t> places);

  std::span<std::uint32_t> entries() { return entries_; }

  /// Room, in the same layout, for the half's next version.
  std::span<std::uint32_t> entries_ahead() {
    ahead_.resize(entries_.size());
    has_ahead_ = true;
    return ahead_;
  }

  /// Moves on to the next version, if it is there.
  bool advance() {
    if (has_ahead_) entries_.swap(ahead_);
    return std::exchange(has_ahead_, false);
  }

  [[nodiscard]] View of(std::size_t unit) const {
    return {&entries_[sources_[unit].tally * stride_],
            places_[sources_[unit].mirrored ? 1 : 0].data()};
  }

 private:
  struct Source {
    std::size_t tally;
    bool mirrored;
  };

  int n_;
  bool second_;
  std::vector<int> number_of_;  // Scratch space, by set: all -1 between calls.
  std::vector<Mask> sets_;
  std::vector<Source> sources_;
  std::span<const Mask> odd_columns_;
  std::vector<std::uint16_t> reversal_;  // Of each of odd_columns_, by its number.
  std::array<std::vector<std::uint16_t>, 2> places_;
  std::size_t stride_ = 0;
  std::vector<std::uint32_t> entries_;
  std::vector<std::uint32_t> ahead_;
  bool has_ahead_ = false;
};

inline std::uint64_t dot_product(Tallies::View one, Tallies::View other, std::size_t from,
                                 std::size_t end) {
  std::uint64_t sum = 0;
#pragma GCC unroll 4
  for (std::size_t i = from; i < end; ++i)
    sum += std::uint64_t{one.entries[one.places[i]]} * other.entries[other.places[i]];
  return sum;
}

}  // namespace queens::counting
