// The fast search. Each step takes the tightest of two kinds of question: which digit goes in this
// cell, or where does this digit go in this house? Every solution answers either in exactly one
// way, so each is found once. Asking only about cells would take minutes on some puzzles with few
// givens.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "classics/sudoku/rules.hpp"

namespace queens::classics::sudoku {

class Model {
 public:
  struct Entry {
    std::uint8_t cell = 0;
    std::uint8_t digit = 0;
  };

  /// The answers to one question, without the heap.
  class Entries {
   public:
    void add(int cell, int digit) {
      entries_[size_++] = {static_cast<std::uint8_t>(cell), static_cast<std::uint8_t>(digit)};
    }
    [[nodiscard]] const Entry* begin() const { return entries_.data(); }
    [[nodiscard]] const Entry* end() const { return entries_.data() + size_; }

   private:
    std::array<Entry, kSize> entries_{};
    int size_ = 0;
  };

  /// A set of cells, as bits.
  __extension__ using Cells = unsigned __int128;

  /// The givens must not clash.
  explicit Model(const Grid& puzzle);

  [[nodiscard]] Entries moves() const;
  /// moves() offers nothing that doesn't fit.
  [[nodiscard]] static bool valid(Entry /*entry*/) { return true; }
  void apply(Entry entry);
  void undo(Entry entry);
  [[nodiscard]] bool solved() const { return states_.back().empty == 0; }

  [[nodiscard]] const Grid& grid() const { return grid_; }

 private:
  struct State {
    Cells empty = 0;
    std::array<Cells, kSize> fits{};  ///< By digit - 1: the empty cells that can take it,
    std::array<std::uint32_t, kSize> lacking{};  ///< and the houses without it, as bits.
  };

  [[nodiscard]] Entries digits_for(int cell) const;

  std::vector<State> states_;
  Grid grid_{};
};

}  // namespace queens::classics::sudoku
