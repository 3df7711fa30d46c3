#include "queens/count/cpu/half_cost.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include <backtrack/bits.hpp>

#include "queens/count/half_rows.hpp"

namespace queens::counting {
namespace {

// In seconds, on a Zen 4 core, by a least-squares fit to halves of n = 18 to 30. Only their ratios
// decide anything here.
constexpr double kHalf = 1.3e-6;
constexpr double kStep = 0.9e-9;
constexpr double kSharedStep = 0.55e-9;
constexpr double kLastStep = 0.5e-9;
constexpr double kEntry = 0.85e-9;
constexpr double kPlacing = 60e-9;
constexpr double kTail = 0.85e-9;
constexpr double kPlane = 0.2e-9;
constexpr double kCell = 5e-9;
constexpr double kTable = 250e-9;
constexpr double kFolded = 3.7e-9;
constexpr double kSiftedSet = 21e-9;
constexpr double kSiftedList = 16e-9;
constexpr double kSiftedRoot = 0.67e-9;

double ways_to_choose(int from, int count) {
  double ways = 1;
  for (int i = 0; i < count; ++i) ways = ways * (from - i) / (i + 1);
  return ways;
}

}  // namespace

HalfCost::HalfCost(const OpenBoard& board, const Half& half, const Tallies& tallies,
                   const TailKernel& kernel)
    : kernel_(kernel),
      odd_columns_(std::popcount(board.columns_with(1))),
      tallies_(static_cast<double>(tallies.wanted().size())),
      entries_(static_cast<double>(tallies.odd_columns().size())),
      wanted_share_(tallies.wanted().back().entries / entries_) {
  const auto sparing = [&](int row, Mask filled) { return unattacked_share(board.n, row, filled); };
  const auto open_share = [&](int row, int parity) {
    return std::popcount(board.squares_with(row, parity)) /
           std::max<double>(std::popcount(board.columns_with(parity)), 1);
  };

  const Mask root_rows = half.rows_of_columns(0);
  heads_[0] = roots_[0] = 1;
  Mask filled = 0;
  for (const int row : backtrack::bits(root_rows)) {
    roots_[0] *= std::popcount(root_rows ^ filled) * open_share(row, 0) * sparing(row, filled);
    filled |= bit(row);
  }
  filled = 0;
  for (Mask left = half.rows ^ root_rows; left != 0; left &= ~filled, ++odd_rows_) {
    const int row = most_crowded(board, left, 1, half.rows ^ left);
    heads_[odd_rows_ + 1] =
        heads_[odd_rows_] * (odd_columns_ - odd_rows_) * open_share(row, 1) * sparing(row, filled);
    roots_[odd_rows_ + 1] =
        roots_[odd_rows_] * sparing(row, root_rows | filled) / sparing(row, filled);
    filled |= bit(row);
  }
}

Seconds HalfCost::of_search(bool shared) const {
  double inner_steps = 0;
  for (int rows = 0; rows < odd_rows_; ++rows) inner_steps += heads_[rows] * roots_[rows];
  const double last_steps = heads_[odd_rows_] * roots_[odd_rows_];
  const double steps = (inner_steps * (shared ? kSharedStep : kStep)) + (last_steps * kLastStep);
  return Seconds(kHalf + (tallies_ * ((steps * kernel_.search_cost) + (entries_ * kEntry))));
}

Seconds HalfCost::of_placing() const { return Seconds(tallies_ * kPlacing); }

Seconds HalfCost::of_slicing(int head_rows) const {
  const int tail_rows = odd_rows_ - head_rows;
  const double heads = heads_[head_rows];
  const double tails = heads_[odd_rows_] * wanted_share_;
  const double sets = heads * ways_to_choose(odd_columns_ - head_rows, tail_rows) * wanted_share_;

  // Without a head, a tally's last lane is half full on average. With one, so is a block's last
  // pass, and its fullest lane has about 1.6 times the mean.
  const double lanes = head_rows == 0 ? tallies_ * ((roots_[0] / kSlots) + 0.5) : tallies_;
  const double blocks = std::ceil(lanes / kLanes);
  const double full_passes = 1.6 * tallies_ * roots_[head_rows] / (kLanes * kSlots);
  const double passes = head_rows == 0 ? blocks : std::max(full_passes + (blocks / 2), blocks);

  const int planes = (tail_rows + 1) / 2;
  double time = passes * ((tails * (kTail + (planes * kPlane))) + (std::min(sets, tails) * kCell) +
                          (heads * kTable));
  time += (blocks * entries_ * kFolded) + (head_rows > 0 ? sets * kSiftedSet : 0);
  for (int rows = 0; rows < head_rows; ++rows)
    time += heads_[rows + 1] * tallies_ * ((roots_[rows] * kSiftedRoot) + kSiftedList);
  return Seconds((2 * kHalf) + (time * kernel_.slicing_cost));
}

auto HalfCost::best_slicing() const -> Slicing {
  Slicing best{0, Seconds::max()};
  for (int rows = std::max(odd_rows_ - kMostTailRows, 0); rows < odd_rows_; ++rows) {
    const Seconds time = of_slicing(rows);
    if (time < best.time) best = {rows, time};
  }
  return best;
}

}  // namespace queens::counting
