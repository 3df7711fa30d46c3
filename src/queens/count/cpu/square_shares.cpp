#include "queens/count/cpu/square_shares.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include <backtrack/bits.hpp>

namespace queens::counting {

SquareShares::SquareShares(const Plan& plan, HalfCounter::Tuning tuning)
    : plan_(plan),
      halves_(plan.board(), kernel_, tuning),
      first_(plan.board(), false, Tallies::Mirroring::never),
      second_(plan.board(), true),
      by_plane_(kMostTailRows / 2 * (plan.n() / 2) * (plan.n() / 2)),
      shares_(plan.n() * plan.n()) {}

bool SquareShares::add(const Strip& strip, Budget& budget) {
  const Half& half = strip.walk.front().halves[0];
  if (half.rows_of_columns(1) == 0) return true;
  if (!halves_.has_room_for(half) && strip.even_columns.size() > 1) {
    return std::ranges::all_of(strip.even_columns, [&](const Mask& set) {
      return add({strip.walk, strip.rows_key, {&set, 1}, strip.odd_columns}, budget);
    });
  }
  multiplicities_.clear();
  for (const Mask set : strip.even_columns) multiplicities_.push_back(plan_.weights(strip, set));
  second_.set_strip(strip, multiplicities_);
  if (!halves_.tally(strip.walk, 0, 1, second_, budget)) return false;

  first_.want(strip, multiplicities_);
  SlicedHalf& sliced = halves_.slice(half, first_);
  spread_weights(sliced);
  const std::size_t stride = strip.odd_columns.size() * kLanes;
  const bool finished = sliced.for_each_pass(budget, [&](const SlicedHalf::Pass& pass) {
    const Count all = kernel_.weigh(pass.table, pass.rows, pass.tails, pass.cells,
                                    &weights_[pass.block * stride], by_plane_.data());
    for (const auto [row, column] : pass.head) shares_[(row * plan_.n()) + column] += all;
  });
  credit_tails(sliced.tail_rows());
  return finished;
}

/// Gives each lane its unit's tally of the second half. A vacant lane's weights don't matter.
void SquareShares::spread_weights(const SlicedHalf& sliced) {
  const std::size_t entries = first_.odd_columns().size();
  weights_.resize(std::max(weights_.size(), sliced.blocks() * entries * kLanes));
  std::uint32_t all_bits = 0;
  std::vector<std::uint32_t> tally;
  for (std::size_t block = 0; block < sliced.blocks(); ++block) {
    std::uint32_t* weights = &weights_[block * entries * kLanes];
    for (const SlicedHalf::Seat seat : sliced.seats_of(block)) {
      if (seat.number == 0) second_.read(seat.unit, tally);
      for (std::size_t entry = 0; entry < entries; ++entry)
        all_bits |= weights[entry * kLanes] = tally[entry];
      ++weights;
    }
  }
  if (all_bits >= kWeightLimit) throw SelfCheckError("a tally is too large");
}

/// A plane of the table stands for a square in each of two rows, or in a last row alone.
void SquareShares::credit_tails(Mask tail_rows) {
  const int width = plan_.n() / 2;
  for (int index = 0; const int row : backtrack::bits(tail_rows)) {
    const Count* const pair = &by_plane_[index / 2 * width * width];
    for (int plane = 0; plane < width * width; ++plane) {
      const int column = index % 2 == 0 ? plane % width : plane / width;
      shares_[(row * plan_.n()) + (2 * column) + 1] += pair[plane];
    }
    ++index;
  }
  std::ranges::fill(by_plane_, 0);
}

}  // namespace queens::counting
