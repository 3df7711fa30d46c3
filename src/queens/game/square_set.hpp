// A set of squares on a board of size up to 16.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include <backtrack/bits.hpp>
#include <queens/types.hpp>

namespace queens::game {

class SquareSet {
 public:
  static constexpr int kMaxSize = 16;

  static int index_of(Square square) { return (square.row * kMaxSize) + square.column; }

  void insert(Square square) { words_[square.row / 4] |= bit_of(square); }
  void erase(Square square) { words_[square.row / 4] &= ~bit_of(square); }

  [[nodiscard]] bool contains(Square square) const {
    return (words_[square.row / 4] & bit_of(square)) != 0;
  }
  [[nodiscard]] bool empty() const { return (words_[0] | words_[1] | words_[2] | words_[3]) == 0; }
  [[nodiscard]] bool is_single() const {
    int occupied = 0;
    for (const std::uint64_t word : words_) {
      if ((word & (word - 1)) != 0) return false;
      occupied += word != 0 ? 1 : 0;
    }
    return occupied == 1;
  }

  /// In ascending order.
  template <class Visit>
  void for_each(Visit visit) const {
    for (int word = 0; word < 4; ++word) {
      for (const int bit : backtrack::bits(words_[word])) {
        visit(Square{(4 * word) + (bit / kMaxSize), bit % kMaxSize});
      }
    }
  }

  [[nodiscard]] std::vector<Square> squares() const {
    std::vector<Square> all;
    for_each([&](Square square) { all.push_back(square); });
    return all;
  }

  friend SquareSet operator&(SquareSet one, const SquareSet& other) {
    for (int i = 0; i < 4; ++i) one.words_[i] &= other.words_[i];
    return one;
  }
  friend SquareSet operator|(SquareSet one, const SquareSet& other) {
    for (int i = 0; i < 4; ++i) one.words_[i] |= other.words_[i];
    return one;
  }
  friend SquareSet operator-(SquareSet one, const SquareSet& other) {
    for (int i = 0; i < 4; ++i) one.words_[i] &= ~other.words_[i];
    return one;
  }

 private:
  static std::uint64_t bit_of(Square square) { return std::uint64_t{1} << (index_of(square) % 64); }

  std::array<std::uint64_t, 4> words_{};
};

}  // namespace queens::game
