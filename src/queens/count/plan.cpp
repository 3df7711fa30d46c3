#include "queens/count/plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <iterator>
#include <utility>

#include "base/digest.hpp"

namespace queens::counting {

Plan::Plan(const OpenBoard& board, Kind kind, Savings savings)
    : board_(board),
      n_(board.n),
      evens_((n_ + 1) / 2),
      kind_(kind),
      savings_(std::move(savings)),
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
  for (Mask set = 0; n_ % 2 == 0 && set <= all; ++set)
    key_[set] = std::min(bracelet_[set], bracelet_[set ^ all]);

  for (Mask set = 0; set <= all; ++set) {
    const bool mirrored = savings_.mirroring_columns && reversed(set, evens_) < set;
    if ((set & ~board.columns_with(0)) == 0 && !mirrored)
      even_sets_[std::popcount(set)].push_back(set);
    if ((set & ~board.columns_with(1)) == 0) odd_sets_[std::popcount(set)].push_back(set);
  }
  const auto by_key = [&](Mask set) { return std::pair(key_[set], set); };
  for (int size = 0; size <= evens_; ++size) {
    std::ranges::sort(even_sets_[size], {}, by_key);
    if (n_ % 2 == 0) std::ranges::sort(odd_sets_[size], {}, by_key);
  }
}

// Of a term's images, those are counted whose even columns have the largest key.
std::size_t Plan::width_for(Mask even_rows) const {
  const std::vector<Mask>& sets = even_sets_[std::popcount(even_rows)];
  if (!savings_.transposing) return sets.size();
  const auto key = [&](Mask set) { return key_[set]; };
  return sets.end() - std::ranges::lower_bound(sets, key(even_rows), {}, key);
}

Plan Plan::whole(int n) {
  Plan plan(OpenBoard::empty(n), Kind::whole,
            {.transposing = true, .mirroring_columns = n % 2 == 1});
  for (int size = n % 2; size <= plan.evens_; ++size) {
    for (const Mask rows : plan.even_sets_[size]) {
      if (plan.bracelet_[rows] != rows) continue;
      plan.add(rows, n % 2 == 1 ? plan.odd_sets_[size - 1] : plan.necklaces_with(rows),
               plan.width_for(rows));
    }
  }
  return plan;
}

Plan Plan::row_split(int n, Mask black_rows) {
  Plan plan(OpenBoard::empty(n), Kind::one_row_split, {});
  const Mask even_rows = even_bits(black_rows);
  const Mask odd_rows = even_bits(black_rows >> 1);
  // Black queens in even rows, and white ones in the other odd rows, must fill the even columns.
  if (std::popcount(even_rows) - std::popcount(odd_rows) == n % 2) {
    plan.add(even_rows, {&odd_rows, 1}, plan.width_for(even_rows));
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
  const std::uint64_t fewest_batches = kind_ == Kind::one_row_split ? 8 : 256;
  return std::max(std::clamp<std::uint64_t>(units_ / fewest_batches, 1, 256),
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
  if (!has_conditions()) return fmt::format("walks-1-{:016x}", digest.value());
  digest.add(board_.rows).add(board_.columns);
  for (const Mask row : board_.squares) digest.add(row);
  return fmt::format("splits-1-{:016x}", digest.value());
}

auto Plan::rectangle_of(std::uint64_t unit) const -> const Rectangle& {
  return *std::prev(std::ranges::upper_bound(rectangles_, unit, {}, &Rectangle::first_unit));
}

Strip Plan::strip_around(std::uint64_t unit, std::uint64_t run, std::uint64_t longest) const {
  const Rectangle& rectangle = rectangle_of(unit);
  const std::uint64_t into_run = unit % run;
  const std::uint64_t before =
      std::min(into_run, (unit - rectangle.first_unit) % rectangle.width) % longest;
  return strip({unit - before, std::min(before + run - into_run, longest)});
}

Strip Plan::strip(Range range) const {
  const Rectangle& rectangle = rectangle_of(range.first);
  const std::uint64_t down = (range.first - rectangle.first_unit) / rectangle.width;
  const std::uint64_t left =
      rectangle.width - ((range.first - rectangle.first_unit) % rectangle.width);
  const Mask even_rows = rectangle.even_rows;
  const Mask odd_rows = odd_rows_[rectangle.first_odd_rows + down];
  return {
      walk_of(even_rows, odd_rows), key_[even_rows],
      std::span(even_sets_[std::popcount(even_rows)]).last(left).first(std::min(range.size, left)),
      odd_sets_[std::popcount(odd_rows)]};
}

Walk Plan::walk_of(Mask even_rows, Mask odd_rows) const {
  const Mask black_rows = interleaved(even_rows, odd_rows);
  if (is_whole())
    return n_ % 2 == 1 ? paired_walk(n_, even_rows, odd_rows) : necklace_walk(n_, black_rows);
  Window window = window_of(n_, black_rows);
  window.halves[1].rows &= board_.rows;
  window.weight = images_of(black_rows);
  return window.weight > 0 ? Walk{window} : Walk();
}

// Each tie means that twice as many of a term's images are counted, so it halves the weight.
Multiplicity Plan::weights(const Strip& strip, Mask even_columns) const {
  const auto terms = static_cast<std::uint32_t>(strip.odd_columns.size());
  const Mask key = key_[even_columns];
  std::uint32_t weight = savings_.transposing && key != strip.rows_key ? 2 : 1;
  if (savings_.mirroring_columns && even_columns != reversed(even_columns, evens_)) weight *= 2;
  if (!is_whole() || n_ % 2 == 1) return {terms, terms, weight, 0};
  const auto tied =
      std::ranges::equal_range(strip.odd_columns, key, {}, [&](Mask set) { return key_[set]; });
  const auto place = [&](auto at) {
    return static_cast<std::uint32_t>(at - strip.odd_columns.begin());
  };
  return {place(tied.begin()), place(tied.end()), 2 * weight, weight};
}

}  // namespace queens::counting
