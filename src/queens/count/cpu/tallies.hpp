// One half's placements, for each unit of a strip and each set of odd columns.
//
// A half with no queen in column 0 of an even board can be mirrored about column n / 2, which
// keeps the even columns even, if no condition touches it. So of two units whose even columns are
// such mirror images, only one is counted, and the other's tally is a copy with the odd columns
// reversed. That saves about a quarter of the halves.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "queens/count/plan.hpp"

namespace queens::counting {

/// The most units that are counted together.
inline constexpr std::uint64_t kLongestStrip = 256;

class Tallies {
 public:
  /// Entries are below this, so that a sum of 2^14 products fits 64 bits.
  static constexpr std::uint32_t kLimit = 1U << 25;

  /// An entry is kept in 16 bits, so that a strip's tallies stay in the cache. From about n = 30 a
  /// few are larger, and what does not fit is listed apart.
  struct Excess {
    std::uint32_t unit;
    std::uint32_t entry;
    std::uint32_t amount;
  };

  /// A tally that must be counted.
  struct Wanted {
    Mask even_columns;      ///< The half's own.
    std::uint32_t unit;     ///< In the strip.
    std::uint32_t entries;  ///< Only this many of the first are read.
  };

  enum class Mirroring { where_possible, never };

  Tallies(const OpenBoard& board, bool second, Mirroring mirroring = Mirroring::where_possible);

  /// Lists the tallies that must be counted. `weights` has one for each unit.
  void want(const Strip& strip, std::span<const Multiplicity> weights);
  /// The same, and makes room for them.
  void set_strip(const Strip& strip, std::span<const Multiplicity> weights);

  [[nodiscard]] std::span<const Wanted> wanted() const { return wanted_; }
  /// The half's own odd columns, for each entry.
  [[nodiscard]] std::span<const Mask> odd_columns() const { return own_odd_columns_; }

  /// A tally has room for a vector past its last entry.
  [[nodiscard]] std::uint16_t* of(std::size_t unit) { return &now_.entries[unit * stride_]; }
  [[nodiscard]] const std::uint16_t* of(std::size_t unit) const {
    return &now_.entries[unit * stride_];
  }
  /// The same, for the half's next version.
  std::uint16_t* ahead(std::size_t unit) {
    ahead_.entries.resize(now_.entries.size());
    has_ahead_ = true;
    return &ahead_.entries[unit * stride_];
  }

  void add_excess(Excess excess, bool is_ahead) {
    if (excess.amount > 0) (is_ahead ? ahead_ : now_).excesses.push_back(excess);
  }
  [[nodiscard]] bool has_excess() const { return !now_.excesses.empty(); }
  /// Gives a unit's entries with their excesses.
  void read(std::size_t unit, std::vector<std::uint32_t>& whole) const;

  /// Moves on to the next version, if it is there.
  bool advance() {
    now_.excesses.clear();
    if (has_ahead_) std::swap(now_, ahead_);
    return std::exchange(has_ahead_, false);
  }

  /// Makes the other tallies from those that were wanted.
  void copy_mirror_images();

 private:
  struct Version {
    std::vector<std::uint16_t> entries;
    std::vector<Excess> excesses;
  };

  struct Image {
    std::uint32_t unit;
    std::size_t original;  // Index into wanted_.
  };

  [[nodiscard]] bool is_untouched(const Half& half) const;
  void set_odd_columns(std::span<const Mask> sets);

  const OpenBoard& board_;
  bool second_;
  bool mirrors_;
  std::vector<int> number_of_;  // Scratch space, by set: all -1 between calls.
  std::vector<Wanted> wanted_;
  std::vector<Image> images_;
  std::span<const Mask> odd_columns_;
  std::vector<Mask> own_odd_columns_;
  std::vector<std::uint16_t> reversal_;  // Of each of odd_columns_, by its number.
  std::size_t stride_ = 0;
  Version now_;
  Version ahead_;
  bool has_ahead_ = false;
};

}  // namespace queens::counting
