#include "queens/count/plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <iterator>
#include <utility>

#include "base/digest.hpp"

namespace queens::counting {

Plan::Plan(int n, bool symmetric)
    : n_(n),
      evens_((n + 1) / 2),
      symmetric_(symmetric),
      bracelet_(low_bits(evens_) + 1),
      even_sets_(evens_ + 1),
      odd_sets_(evens_ + 1) {
  const Mask all = low_bits(evens_);
  for (Mask set = 0; set <= all; ++set) {
    bracelet_[set] = set;
    for (const Mask side : {set, reversed(set, evens_)}) {
      for (int by = 0; by < evens_; ++by)
        bracelet_[set] = std::min(bracelet_[set], rotated(side, by, evens_));
    }
  }
  // On an even board, a reflection or a step swaps the colours, and so takes complements.
  key_ = bracelet_;
  for (Mask set = 0; n % 2 == 0 && set <= all; ++set)
    key_[set] = std::min(bracelet_[set], bracelet_[set ^ all]);

  for (Mask set = 0; set <= all; ++set) {
    const bool mirrored = symmetric && n % 2 == 1 && reversed(set, evens_) < set;
    if (!mirrored) even_sets_[std::popcount(set)].push_back(set);
    if (set <= low_bits(n / 2)) odd_sets_[std::popcount(set)].push_back(set);
  }
  for (std::vector<Mask>& sets : even_sets_) {
    std::ranges::sort(sets, {}, [&](Mask set) { return std::pair(key_[set], set); });
  }
  if (n % 2 == 0) odd_sets_ = even_sets_;
}

Plan Plan::whole(int n) {
  Plan plan(n, true);
  const auto key = [&](Mask set) { return plan.key_[set]; };
  for (int size = n % 2; size <= plan.evens_; ++size) {
    const std::vector<Mask>& sets = plan.even_sets_[size];
    // Of a term's images, those are counted whose even columns have the largest key.
    for (const Mask rows : sets) {
      if (plan.bracelet_[rows] != rows) continue;
      plan.add(rows, n % 2 == 1 ? plan.odd_sets_[size - 1] : plan.necklaces_with(rows),
               sets.end() - std::ranges::lower_bound(sets, key(rows), {}, key));
    }
  }
  return plan;
}

Plan Plan::row_split(int n, Mask black_rows) {
  Plan plan(n, false);
  const Mask even_rows = even_bits(black_rows);
  const Mask odd_rows = even_bits(black_rows >> 1);
  // Black queens in even rows, and white ones in the other odd rows, must fill the even columns.
  if (std::popcount(even_rows) - std::popcount(odd_rows) == n % 2) {
    plan.add(even_rows, {&odd_rows, 1}, plan.even_sets_[std::popcount(even_rows)].size());
  }
  return plan;
}

// A walk goes round a whole necklace and stands for its upside-down image too, so the plan must
// list each such pair once. This picks one set of black rows from each as its start, and returns
// the odd rows of the starts that have these even rows.
//
// Steps and flips put every rotation and reversal of the even rows in the even rows' place. They do
// the same for the white half's odd rows, which are the "rival" here, since a step swaps both the
// colours and the parities. The start is the set whose even rows are the bracelet of whichever of
// those two ranks higher. Several sets may tie on that, and then the least number wins. So a
// candidate is dropped if its rival ranks higher, or if some move gives a smaller set with the same
// even rows. Unless the rival ties, only the moves that keep the even rows as they are can do so.
std::vector<Mask> Plan::necklaces_with(Mask even_rows) const {
  struct Move {
    int steps;
    bool flipped;
  };
  std::vector<Move> every_move;
  std::vector<Move> keeping_even_rows;
  for (int i = 1; i < 2 * n_; ++i) {
    const Move move = every_move.emplace_back(Move{i / 2, i % 2 == 1});
    const Mask moved = moved_rows(n_, interleaved(even_rows, 0), move.steps, move.flipped);
    if (move.flipped == (move.steps % 2 == 1) && even_bits(moved) == even_rows)
      keeping_even_rows.push_back(move);
  }
  const auto rank = [&](Mask set) { return std::pair(key_[set], bracelet_[set]); };
  std::vector<Mask> found;
  for (const Mask odd_rows : odd_sets_[std::popcount(even_rows)]) {
    const auto rival = rank(odd_rows ^ low_bits(evens_));
    if (rival > rank(even_rows)) continue;
    const auto starts_earlier = [&](Move move) {
      const Mask rows = interleaved(even_rows, odd_rows);
      const Mask moved = moved_rows(n_, rows, move.steps, move.flipped);
      return moved < rows && even_bits(moved) == even_rows;
    };
    if (std::ranges::none_of(rival == rank(even_rows) ? every_move : keeping_even_rows,
                             starts_earlier)) {
      found.push_back(odd_rows);
    }
  }
  return found;
}

void Plan::add(Mask even_rows, std::span<const Mask> odd_rows, std::size_t width) {
  if (odd_rows.empty()) return;
  rectangles_.push_back({units_, even_rows, static_cast<std::uint32_t>(odd_rows_.size()),
                         static_cast<std::uint32_t>(width)});
  odd_rows_.insert(odd_rows_.end(), odd_rows.begin(), odd_rows.end());
  units_ += odd_rows.size() * width;
}

// Enough batches to share out evenly, large enough to count efficiently, and few enough to record.
std::uint64_t Plan::batch_size() const {
  constexpr std::uint64_t kMostBatches = 750'000;
  return std::max(std::clamp<std::uint64_t>(units_ / (symmetric_ ? 256 : 8), 1, 256),
                  (units_ + kMostBatches - 1) / kMostBatches);
}

Range Plan::batch(std::uint64_t number) const {
  const std::uint64_t first = number * batch_size();
  return {first, std::min(batch_size(), units_ - first)};
}

std::string Plan::identity() const {
  Digest digest;
  for (const std::uint64_t number : {static_cast<std::uint64_t>(n_), units_, batch_size()})
    digest.add(number);
  for (const Rectangle& each : rectangles_)
    digest.add(each.first_unit).add(each.even_rows).add(each.width);
  for (const std::uint16_t rows : odd_rows_) digest.add(rows);
  for (const std::vector<Mask>& sets : even_sets_) {
    for (const Mask set : sets) digest.add(set);
  }
  return fmt::format("walks-1-{:016x}", digest.value());
}

Strip Plan::strip(Range range) const {
  const Rectangle& rectangle =
      *std::prev(std::ranges::upper_bound(rectangles_, range.first, {}, &Rectangle::first_unit));
  const std::uint64_t down = (range.first - rectangle.first_unit) / rectangle.width;
  const std::uint64_t left =
      rectangle.width - ((range.first - rectangle.first_unit) % rectangle.width);
  const Mask even_rows = rectangle.even_rows;
  const Mask odd_rows = odd_rows_[rectangle.first_odd_rows + down];
  Strip strip{
      {window_of(n_, interleaved(even_rows, odd_rows))},
      key_[even_rows],
      std::span(even_sets_[std::popcount(even_rows)]).last(left).first(std::min(range.size, left)),
      odd_sets_[std::popcount(odd_rows)]};
  if (symmetric_) {
    strip.walk = n_ % 2 == 1 ? paired_walk(n_, even_rows, odd_rows)
                             : necklace_walk(n_, interleaved(even_rows, odd_rows));
  }
  return strip;
}

// Each tie means that twice as many of a term's images are counted, so it halves the weight.
Multiplicity Plan::weights(const Strip& strip, Mask even_columns) const {
  const auto terms = static_cast<std::uint32_t>(strip.odd_columns.size());
  if (!symmetric_) return {terms, terms, 1, 0};
  const Mask key = key_[even_columns];
  const std::uint32_t weight = key == strip.rows_key ? 2 : 4;
  if (n_ % 2 == 1) {
    return {terms, terms, even_columns == reversed(even_columns, evens_) ? weight / 2 : weight, 0};
  }
  const auto tied =
      std::ranges::equal_range(strip.odd_columns, key, {}, [&](Mask set) { return key_[set]; });
  const auto place = [&](auto at) {
    return static_cast<std::uint32_t>(at - strip.odd_columns.begin());
  };
  return {place(tied.begin()), place(tied.end()), weight, weight / 2};
}

}  // namespace queens::counting
