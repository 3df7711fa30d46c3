#include "queens/count/cpu/tallies.hpp"

#include <backtrack/bits.hpp>

#include "queens/count/cpu/tail_kernel.hpp"

namespace queens::counting {

Tallies::Tallies(const OpenBoard& board, bool second, Mirroring mirroring)
    : board_(board),
      second_(second),
      mirrors_(mirroring == Mirroring::where_possible && board.n % 2 == 0 &&
               board.columns == low_bits(board.n)),
      number_of_(std::size_t{1} << ((board.n + 1) / 2), -1) {}

/// Whether no condition closes any of the half's squares.
bool Tallies::is_untouched(const Half& half) const {
  for (const int parity : {0, 1}) {
    for (const int row : backtrack::bits(half.rows_of_columns(parity))) {
      if (board_.squares_with(row, parity) != board_.columns_with(parity)) return false;
    }
  }
  return true;
}

void Tallies::want(const Strip& strip, std::span<const Multiplicity> weights) {
  const bool mirrors = mirrors_ && is_untouched(strip.walk.front().halves[second_ ? 1 : 0]);
  wanted_.clear();
  images_.clear();
  for (std::uint32_t unit = 0; unit < weights.size(); ++unit) {
    const Mask own = strip.even_columns[unit] ^ (second_ ? board_.columns_with(0) : 0);
    // Mirror images have the same key, so they need the same entries.
    const int twin = mirrors && own % 2 == 0 ? number_of_[reversed(own >> 1, board_.n / 2)] : -1;
    if (twin >= 0) {
      images_.push_back({unit, static_cast<std::size_t>(twin)});
      continue;
    }
    number_of_[own] = static_cast<int>(wanted_.size());
    wanted_.push_back({own, unit, weights[unit].end});
  }
  for (const Wanted& each : wanted_) number_of_[each.even_columns] = -1;

  if (strip.odd_columns.data() != odd_columns_.data()) set_odd_columns(strip.odd_columns);
}

void Tallies::set_strip(const Strip& strip, std::span<const Multiplicity> weights) {
  want(strip, weights);
  has_ahead_ = false;
  now_.excesses.clear();
  ahead_.excesses.clear();
  // An odd number of cache lines spreads the tallies over the cache.
  stride_ = (foldable(odd_columns_.size()) + kFoldedAtOnce) | kFoldedAtOnce;
  now_.entries.resize(std::max(now_.entries.size(), stride_ * weights.size()));
}

void Tallies::set_odd_columns(std::span<const Mask> sets) {
  odd_columns_ = sets;
  own_odd_columns_.clear();
  for (const Mask set : sets)
    own_odd_columns_.push_back(set ^ (second_ ? board_.columns_with(1) : 0));
  if (!mirrors_) return;
  reversal_.clear();
  for (std::size_t i = 0; i < sets.size(); ++i) number_of_[sets[i]] = static_cast<int>(i);
  for (const Mask set : sets) reversal_.push_back(number_of_[reversed(set, board_.n / 2)]);
  for (const Mask set : sets) number_of_[set] = -1;
}

void Tallies::copy_mirror_images() {
  for (const Image image : images_) {
    const Wanted original = wanted_[image.original];
    const std::uint16_t* const from = of(original.unit);
    std::uint16_t* const to = of(image.unit);
#pragma GCC unroll 4
    for (std::size_t i = 0; i < original.entries; ++i) to[i] = from[reversal_[i]];
    for (std::size_t i = now_.excesses.size(); i-- > 0;) {
      const auto [unit, entry, amount] = now_.excesses[i];
      if (unit == original.unit) now_.excesses.push_back({image.unit, reversal_[entry], amount});
    }
  }
}

void Tallies::read(std::size_t unit, std::vector<std::uint32_t>& whole) const {
  whole.assign(of(unit), of(unit) + odd_columns_.size());
  for (const Excess& excess : now_.excesses) {
    if (excess.unit == unit) whole[excess.entry] += excess.amount;
  }
}

}  // namespace queens::counting
