#include "queens/count/symmetric.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstdint>

#include "base/bits.hpp"
#include "base/workers.hpp"
#include "queens/board/symmetry.hpp"
#include "queens/count/published.hpp"

namespace queens::counting {
namespace {

/// The lines that hold a queen.
struct Taken {
  Mask rows = 0;
  Mask columns = 0;
  std::uint64_t falling = 0;
  std::uint64_t rising = 0;
};

/// Places each queen together with its images under a turn.
class OrbitSearch {
 public:
  OrbitSearch(int n, Turn turn, Budget& budget)
      : n_(n),
        turn_{.transpose = turn == Turn::quarter,
              .flip_rows = turn == Turn::half,
              .flip_columns = true},
        budget_(budget) {}

  /// The solutions that extend `taken` with a queen on `square`.
  std::uint64_t count_with(Taken taken, Square square) {
    Square image = square;
    do {
      if ((free_squares(taken, image.row) & bit(image.column)) == 0) return 0;
      taken.rows |= bit(image.row);
      taken.columns |= bit(image.column);
      taken.falling |= std::uint64_t{1} << (image.column - image.row + n_ - 1);
      taken.rising |= std::uint64_t{1} << (image.column + image.row);
      image = turn_.image(image, n_);
    } while (image != square);
    if (taken.rows == low_bits(n_)) return 1;

    constexpr unsigned kNodesPerPoll = 1U << 16;
    if (++nodes_ % kNodesPerPoll == 0) stopped_ = budget_.exhausted();
    const int row = std::countr_one(taken.rows);
    std::uint64_t found = 0;
    for (Mask free = free_squares(taken, row); free != 0 && !stopped_; free &= free - 1) {
      found += count_with(taken, {row, std::countr_zero(free)});
    }
    return found;
  }

  [[nodiscard]] bool stopped() const { return stopped_; }

 private:
  [[nodiscard]] Mask free_squares(const Taken& taken, int row) const {
    if ((taken.rows & bit(row)) != 0) return 0;
    const auto diagonals = static_cast<Mask>(taken.falling >> (n_ - 1 - row) | taken.rising >> row);
    return low_bits(n_) & ~(taken.columns | diagonals);
  }

  int n_;
  Symmetry turn_;
  Budget& budget_;
  unsigned nodes_ = 0;
  bool stopped_ = false;
};

}  // namespace

std::optional<Count> count_symmetric(int n, Turn turn, Budget& budget) {
  std::atomic<int> next_column = 0;
  std::atomic<std::uint64_t> total = 0;
  std::atomic<bool> stopped = false;
  share_work(std::min<unsigned>(budget.threads(), n), budget, [&](unsigned /*worker*/) {
    OrbitSearch search(n, turn, budget);
    for (int column = next_column++; column < n; column = next_column++) {
      total += search.count_with({}, {0, column});
    }
    if (search.stopped()) stopped = true;
  });
  if (stopped) return std::nullopt;
  return total.load();
}

std::optional<Count> count_classes(int n, Count solutions, Budget& budget) {
  if (n == 1) return solutions;  // Every symmetry leaves a single square unchanged.
  const std::optional<Count> half = count_symmetric(n, Turn::half, budget);
  const std::optional<Count> quarter = count_symmetric(n, Turn::quarter, budget);
  if (!half || !quarter) return std::nullopt;
  const Count unchanged = solutions + *half + (2 * *quarter);
  if (unchanged % 8 != 0) {
    throw SelfCheckError(fmt::format(
        "{} solutions, {} with a half turn and {} with a quarter turn cannot all be right",
        solutions, *half, *quarter));
  }
  compare_with_published(n, Counted::classes, unchanged / 8);  // All of those are confirmed.
  return unchanged / 8;
}

}  // namespace queens::counting
