// The ways to fill the top rows of a board, in ascending order.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>

#include <queens/queens.hpp>

#include "base/bits.hpp"

namespace queens::listing {

inline constexpr int kMaxSize = ListOptions::kMaxEmptySize;

/// Queens in the top rows, as the next row sees them.
struct Prefix {
  Mask open = 0;  ///< Columns.
  Mask falling = 0;
  Mask rising = 0;
  std::array<std::uint8_t, kMaxSize> columns{};

  [[nodiscard]] Mask free() const { return open & ~(falling | rising); }
};

class Prefixes {
 public:
  /// Those of `rows` rows (at least 1) whose top queen is in one of `first_columns`.
  Prefixes(int n, int rows, Mask first_columns) : rows_(rows) {
    frames_[0] = {low_bits(n), 0, 0, first_columns};
  }

  std::optional<Prefix> next() {
    while (row_ >= 0) {
      Frame& frame = frames_[row_];
      if (frame.untried == 0) {
        --row_;
        continue;
      }
      const Mask queen = lowest_bit(frame.untried);
      frame.untried ^= queen;
      prefix_.columns[row_] = static_cast<std::uint8_t>(std::countr_zero(queen));
      prefix_.open = frame.open ^ queen;
      prefix_.falling = (frame.falling | queen) << 1;
      prefix_.rising = (frame.rising | queen) >> 1;
      if (row_ + 1 == rows_) return prefix_;
      frames_[++row_] = {prefix_.open, prefix_.falling, prefix_.rising, prefix_.free()};
    }
    return std::nullopt;
  }

 private:
  struct Frame {
    Mask open;
    Mask falling;
    Mask rising;
    Mask untried;
  };

  int rows_;
  int row_ = 0;
  std::array<Frame, kMaxSize> frames_{};
  Prefix prefix_;
};

}  // namespace queens::listing
