#include "solvers/count/plan.hpp"

#include <algorithm>
#include <bit>
#include <iterator>
#include <utility>

namespace queens::counting {
namespace {

std::vector<Mask> sets_of_size(int width, int size) {
  std::vector<Mask> sets;
  for (Mask set = 0; set <= low_bits(width); ++set) {
    if (std::popcount(set) == size) sets.push_back(set);
  }
  return sets;
}

}  // namespace

Plan::Plan(int n, bool symmetric)
    : n_(n), evens_((n + 1) / 2), odds_(n / 2), symmetric_(symmetric), odd_keys_(2) {
  for (Mask set = 0; set <= low_bits(odds_); ++set) {
    odd_keys_[std::popcount(set) % 2].push_back(static_cast<std::uint16_t>(odd_key(set)));
  }
}

// On an odd board a reflection keeps the colours and reverses a set. On an even one it swaps the
// colours, and even lines with odd ones. A key is what the reflections leave unchanged.
Mask Plan::even_key(Mask set) const {
  return std::min(set, n_ % 2 == 1 ? reversed(set, evens_) : set ^ low_bits(evens_));
}

Mask Plan::odd_key(Mask set) const {
  return symmetric_ && n_ % 2 == 0 ? even_key(reversed(set, odds_)) : 0;
}

Plan Plan::whole(int n) {
  Plan plan(n, true);
  const auto even_key = [&](Mask set) { return plan.even_key(set); };
  const auto odd_key = [&](Mask set) { return plan.odd_key(set); };
  for (int size = n % 2; size <= plan.evens_; ++size) {
    std::vector<Mask> evens = sets_of_size(plan.evens_, size);
    std::vector<Mask> odds = sets_of_size(plan.odds_, size - (n % 2));
    if (n % 2 == 1) std::erase_if(evens, [&](Mask set) { return set != even_key(set); });
    std::ranges::sort(evens, {}, [&](Mask set) { return std::pair(even_key(set), set); });
    std::ranges::sort(odds, {}, [&](Mask set) { return std::pair(odd_key(set), set); });

    const std::size_t first_even = plan.even_sets_.size();
    const std::size_t first_odd = plan.odd_sets_.size();
    std::ranges::copy(evens, std::back_inserter(plan.even_sets_));
    std::ranges::copy(odds, std::back_inserter(plan.odd_sets_));
    // Of a term's images, those are counted in which odd rows <= even rows <= even columns by key.
    for (const Mask rows : evens) {
      const Mask key = even_key(rows);
      const auto height = std::ranges::upper_bound(odds, key, {}, odd_key) - odds.begin();
      const auto skipped = std::ranges::lower_bound(evens, key, {}, even_key) - evens.begin();
      plan.add(rows, first_odd, height, first_even + skipped);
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
    plan.even_sets_ = sets_of_size(plan.evens_, std::popcount(even_rows));
    plan.odd_sets_ = {odd_rows};
    plan.add(even_rows, 0, 1, 0);
  }
  return plan;
}

/// Adds a rectangle whose columns run from `first_columns` to the present end of even_sets_.
void Plan::add(Mask even_rows, std::size_t first_odd_rows, std::size_t height,
               std::size_t first_columns) {
  if (height == 0) return;
  const std::size_t width = even_sets_.size() - first_columns;
  rectangles_.push_back({units_, even_rows, static_cast<std::uint32_t>(first_odd_rows),
                         static_cast<std::uint32_t>(first_columns),
                         static_cast<std::uint32_t>(width)});
  units_ += height * width;
}

Strip Plan::strip(std::uint64_t first, std::uint64_t limit) const {
  const Rectangle& rectangle =
      *std::prev(std::ranges::upper_bound(rectangles_, first, {}, &Rectangle::first_unit));
  const std::uint64_t down = (first - rectangle.first_unit) / rectangle.width;
  const std::uint64_t across = (first - rectangle.first_unit) % rectangle.width;
  return {
      rectangle.even_rows, odd_sets_[rectangle.first_odd_rows + down],
      std::span(even_sets_)
          .subspan(rectangle.first_columns + across, std::min(limit, rectangle.width - across))};
}

Multiplicity Plan::weights(const Strip& strip, Mask even_columns) const {
  if (!symmetric_) return {.threshold = 0, .below = 0, .equal = 1};
  // Each tie means that twice as many of the eight images are counted, so it halves the weight.
  const auto tie = [](Mask one, Mask other) { return one == other ? 1 : 0; };
  const Mask rows_key = even_key(strip.even_rows);
  const Mask columns_key = even_key(even_columns);
  if (n_ % 2 == 1) {
    const int ties = tie(rows_key, columns_key) +
                     tie(strip.even_rows, reversed(strip.even_rows, evens_)) +
                     tie(even_columns, reversed(even_columns, evens_));
    return {.threshold = 0, .below = 0, .equal = 8U >> ties};
  }
  const int ties = tie(rows_key, columns_key) + tie(rows_key, odd_key(strip.odd_rows));
  return {.threshold = columns_key, .below = 8U >> ties, .equal = 4U >> ties};
}

}  // namespace queens::counting
