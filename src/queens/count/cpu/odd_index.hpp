// Every placement of a half's queens in the odd columns, a bit each, listed by diagonal.
//
// Each bit of a word belongs to one entry of a group of the tally. A group has as many words as its
// fullest entry has placements, so adding up the words bit by bit gives the tally. The entries are
// sorted by size, so that few bits are idle.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "queens/count/cpu/arrangements.hpp"

namespace queens::counting {

class OddIndex {
 public:
  static constexpr std::size_t kGroup = 64;
  /// A group's words are a multiple of this.
  static constexpr std::size_t kWordsAtOnce = 4;

  /// `rows` includes bit 0, since the placements don't depend on where the top row is. A set stands
  /// for the columns `set ^ flip`, out of `columns`.
  OddIndex(Mask rows, int columns, std::span<const Mask> sets, Mask flip, Arrangements& scratch);

  /// Where each of the sets is in a tally.
  [[nodiscard]] std::span<const std::uint16_t> places() const { return places_; }
  [[nodiscard]] std::size_t groups() const { return starts_.size() - 1; }
  [[nodiscard]] std::size_t words(std::size_t group) const {
    return starts_[group + 1] - starts_[group];
  }
  [[nodiscard]] std::size_t bytes() const { return sizeof(std::uint64_t) * words_.size(); }

  /// The group's placements that have no queen on a diagonal. Each is named by the column in which
  /// it crosses the top row, which may be off the board.
  [[nodiscard]] const std::uint64_t* avoiding_falling(std::size_t group, int column) const {
    return line(group, column + depth_, 0);
  }
  [[nodiscard]] const std::uint64_t* avoiding_rising(std::size_t group, int column) const {
    return line(group, column, diagonals_);
  }

 private:
  void add_group(Mask rows, std::size_t words, const std::uint64_t* on_square);

  /// The last line of a group has all its placements, for the diagonals that none can reach.
  [[nodiscard]] const std::uint64_t* line(std::size_t group, int diagonal, int first) const {
    const int number = diagonal < 0 || diagonal >= diagonals_ ? lines() - 1 : first + diagonal;
    return words_.data() + (starts_[group] * lines()) + (number * words(group));
  }
  [[nodiscard]] int lines() const { return (2 * diagonals_) + 1; }

  int columns_;
  int depth_;  // From the top row to the bottom one.
  int diagonals_;
  std::vector<std::uint16_t> places_;
  std::vector<std::size_t> starts_{0};
  std::vector<std::uint64_t> words_;
};

}  // namespace queens::counting
