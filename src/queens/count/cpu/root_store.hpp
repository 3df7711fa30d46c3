// Remembers the roots of crowded halves.
//
// Up to n = 20, finding the roots is a sixth to a half of a search, the same ones come up dozens
// of times, and all of them fit in about 30 MB. On larger boards they matter less and don't fit.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "queens/count/half_rows.hpp"

namespace queens::counting {

class RootStore {
 public:
  static constexpr int kLargestBoard = 20;

  /// The diagonals of some roots. A vector may be loaded from any of them.
  struct Roots {
    const Mask* falling;
    const Mask* rising;
    std::size_t size;
  };

  explicit RootStore(int n) : sets_(std::size_t{1} << ((n + 1) / 2)) {}

  /// The roots for each set of even columns. They last until the next call. Their diagonals are to
  /// be shifted up by `origin`, since roots are kept once for all heights on the board.
  void find(const HalfRows& order, std::span<const Mask> sets, std::vector<Roots>& found,
            RowShifts& origin);

 private:
  std::size_t sets_;
  /// By rows and then by columns: the falling diagonals, the rising ones, and a vector of padding.
  std::map<Mask, std::vector<std::vector<Mask>>> lists_;
};

}  // namespace queens::counting
