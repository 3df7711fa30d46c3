// Random numbers that are the same on every platform, which the standard distributions are not.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace queens {

/// SplitMix64 (Steele, Lea and Flood, 2014). Users' seeds depend on this sequence.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t next() {
    std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15U;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111ebU;
    return mixed ^ mixed >> 31;
  }

  /// A number from 0 to `bound` - 1. The bias is below bound / 2^64.
  template <class Integer>
  Integer below(Integer bound) {
    __extension__ using Product = unsigned __int128;
    return static_cast<Integer>(Product{next()} * static_cast<std::uint64_t>(bound) >> 64);
  }

  template <class Item>
  void shuffle(std::vector<Item>& items) {
    for (std::size_t left = items.size(); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace queens
