// What a board's conditions leave for the colour split to fill.
#pragma once

#include <array>
#include <optional>

#include <queens/queens.hpp>

#include "base/bits.hpp"
#include "queens/board/symmetry.hpp"

namespace queens::counting {

inline constexpr int kMaxSize = CountOptions::kMaxEmptySize;

/// A placed queen is gone from this board: it has closed its row, its column and the squares that
/// it attacks. So every kind of condition is only a mask on a row.
struct OpenBoard {
  int n = 0;
  Mask rows = 0;                         ///< Those that still need a queen.
  Mask columns = 0;                      ///< As many as rows.
  std::array<Mask, kMaxSize> squares{};  ///< For each row, the columns where its queen may stand.

  static OpenBoard empty(int n);
  /// Whether the board is small enough, and has no regions.
  static bool can_hold(const Board& board) {
    return board.size <= kMaxSize && board.regions.empty();
  }
  /// Nothing if it can't hold the board, or that has given queens that break a rule.
  static std::optional<OpenBoard> of(const Board& board);

  /// The open columns of one parity. Bit i is column 2i + parity, here and in squares_with().
  [[nodiscard]] Mask columns_with(int parity) const { return even_bits(columns >> parity); }
  [[nodiscard]] Mask squares_with(int row, int parity) const {
    return even_bits(squares[row] >> parity);
  }

  [[nodiscard]] OpenBoard image(Symmetry symmetry) const;
  [[nodiscard]] bool has(Symmetry symmetry) const { return image(symmetry) == *this; }

  friend bool operator==(const OpenBoard&, const OpenBoard&) = default;
};

}  // namespace queens::counting
