// The ways to put queens on given rows and columns of one parity, which are remembered.
//
// Those squares form a chessboard of their own. The placements on a set of columns come from those
// of the rows above the last: for each column, those that leave it out and don't attack its square.
// Placements don't depend on where the top row is, so many halves share them, and more still share
// those of their first few rows.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "queens/count/cpu/tail_kernel.hpp"
#include "queens/count/open_board.hpp"

namespace queens::counting {

/// Numbers the diagonals of one colour, from a square of that colour in the top row of a placement.
struct Frame {
  static constexpr int kFalling = 15;  ///< The origin's own diagonals have these numbers.
  static constexpr int kRising = 32;

  Square origin;

  /// The square's two diagonals. One that no placement below the origin can reach is kVacant.
  [[nodiscard]] std::array<std::uint8_t, 2> numbers_of(Square square) const {
    const int across = square.column - origin.column;
    const int down = square.row - origin.row;
    const auto number = [](int own, int first) {
      return static_cast<std::uint8_t>(own >= 0 && own < 31 ? first + own : kVacant);
    };
    return {number(kFalling + ((across - down) / 2), 0), number((across + down) / 2, kRising)};
  }

  [[nodiscard]] Diagonals diagonals_of(Square square) const {
    const auto [falling, rising] = numbers_of(square);
    return Diagonals{1} << falling | Diagonals{1} << rising;
  }
};

class PlacementStore {
 public:
  /// Where the placements on one set of columns are, among all those of the same rows.
  struct Span {
    std::uint32_t first;
    std::uint32_t size;
  };

  /// Not a vector, which would fill it with zeros and so take up memory that may never be used.
  using Words = std::unique_ptr<std::uint64_t[]>;  // NOLINT(*-avoid-c-arrays)

  /// The placements on some rows. Both arrays move when more are found.
  struct Rows {
    Words diagonals;
    Words tails;  ///< The squares of each; only in the odd columns.
    std::size_t size = 0;
    std::vector<Cell> cells;  ///< For the store's user to fill.

   private:
    friend PlacementStore;
    Rows* above_ = nullptr;
    int count_ = 0;     // Of rows.
    int last_row_ = 0;  // How far below the top one it is.
    Mask last_squares_ = 0;
    std::size_t room_ = 0;
    std::vector<Span> spans_;  // By the rank of a set.
    std::map<std::pair<int, Mask>, std::unique_ptr<Rows>> below_;
  };

  /// For the columns of this parity.
  PlacementStore(const OpenBoard& board, int parity, const TailKernel& kernel);

  /// Whether the board is so small that all its placements fit, or nearly.
  [[nodiscard]] bool holds_all() const { return board_.n <= 21; }
  /// Whether those on these rows, for a strip's sets of columns, fit some tens of megabytes.
  [[nodiscard]] bool has_room_for(Mask rows) const {
    return std::popcount(rows) <= 8 || sets_[1].size() <= 11;
  }

  /// The placements on these rows of the board, which all have the same parity.
  Rows& on(Mask rows);
  [[nodiscard]] Frame frame_of(Mask rows) const;
  /// Finds those on this set of open columns, unless they are known.
  Span find(Rows& rows, Mask columns) {
    const Span known = rows.spans_[rank_[columns]];
    return known.first != kUnknown ? known : extend(rows, columns);
  }

  /// The sets of open columns that have this size, in the order of their ranks.
  [[nodiscard]] std::span<const Mask> sets_of(int size) const { return sets_[size]; }
  [[nodiscard]] std::uint16_t rank_of(Mask set) const { return rank_[set]; }

  /// Forgets everything if it takes too much memory, which ends all references to Rows.
  void tidy();

 private:
  static constexpr std::uint32_t kUnknown = ~std::uint32_t{0};

  Span extend(Rows& rows, Mask columns);
  void make_room(Rows& rows, std::size_t more) const;
  void start_afresh();

  const OpenBoard& board_;
  int parity_;
  const TailKernel& kernel_;
  std::vector<std::vector<Mask>> sets_;
  std::vector<std::uint16_t> rank_;
  Rows no_rows_;
  std::vector<Rows*> by_rows_;  // A short cut, by their set among the rows of their parity.
  std::size_t bytes_ = 0;
};

/// Stored placements have long since left the cache, and asking for many at once hides the wait.
inline void prefetch(const std::uint64_t* words, PlacementStore::Span span) {
  constexpr std::uint32_t kInCacheLine = 8;
  for (std::uint32_t i = 0; i < span.size; i += kInCacheLine)
    __builtin_prefetch(words + span.first + i);
}

}  // namespace queens::counting
