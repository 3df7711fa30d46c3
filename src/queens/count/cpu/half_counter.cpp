#include "queens/count/cpu/half_counter.hpp"

#include <algorithm>
#include <bit>

#include "queens/count/cpu/half_cost.hpp"

namespace queens::counting {
namespace {

int possible_head_rows(const Half& half, int wished) {
  const int odd_rows = std::popcount(half.rows_of_columns(1));
  return std::clamp(wished, std::max(odd_rows - kMostTailRows, 0), odd_rows - 1);
}

}  // namespace

HalfCounter::HalfCounter(const OpenBoard& board, const TailKernel& kernel, Tuning tuning)
    : board_(board),
      kernel_(kernel),
      tuning_(tuning),
      roots_(board, 0, kernel),
      tails_(board, 1, kernel),
      search_(board, roots_, tuning.byte_tallies),
      sliced_(board, kernel, roots_, tails_) {}

bool HalfCounter::tally(const Walk& walk, std::size_t step, int which, Tallies& tallies,
                        Budget& budget) {
  if (!tallies.advance()) {
    roots_.tidy();
    tails_.tidy();
    const std::optional<int> head_rows = head_rows_for(walk, step, which, tallies);
    bool sliced = false;
    if (head_rows) {
      sliced_.prepare(walk[step].halves[which], *head_rows, tallies);
      const bool finished = add_up_lanes(tallies, budget, {1, 0});
      sliced = fold_lanes(tallies);
      if (!finished) return false;
    }
    if (!sliced &&
        !search_.run(rows_of(board_, walk, step, which), tallies.wanted(), tallies, budget))
      return false;
  }
  tallies.copy_mirror_images();
  return true;
}

SlicedHalf& HalfCounter::slice(const Half& half, const Tallies& tallies) {
  roots_.tidy();
  tails_.tidy();
  const bool is_tuned = tuning_.head_rows.value_or(Tuning::kSearch) != Tuning::kSearch;
  const int head_rows = is_tuned
                            ? possible_head_rows(half, tuning_.head_rows.value())
                            : HalfCost(board_, half, tallies, kernel_).best_slicing().head_rows;
  sliced_.prepare(half, head_rows, tallies);
  return sliced_;
}

std::optional<Seconds> HalfCounter::time(const Walk& walk, std::size_t step, int which,
                                         Tallies& tallies, std::size_t thinning, Random& random,
                                         Budget& budget) {
  if (is_known(walk, step, which, tallies)) return Seconds(0);
  const Clock::time_point start = Clock::now();
  const std::optional<int> head_rows = head_rows_for(walk, step, which, tallies);
  if (head_rows) sliced_.prepare(walk[step].halves[which], *head_rows, tallies);

  const Clock::time_point ready = Clock::now();
  double scale = 1;
  if (head_rows) {
    // A head's first queen has about this many squares, and the timing needs one of them.
    const std::size_t one_in = std::min<std::size_t>(thinning, board_.n / 2);
    if (*head_rows > 0) scale = static_cast<double>(one_in);
    add_up_lanes(tallies, budget, {one_in, random.below(one_in)});
  } else {
    const std::span all = tallies.wanted();
    const std::size_t few = std::max<std::size_t>(all.size() / thinning, 1);
    scale = static_cast<double>(all.size()) / static_cast<double>(few);
    search_.run(rows_of(board_, walk, step, which),
                all.subspan(random.below(all.size() - few + 1), few), tallies, budget);
  }
  const Seconds thinned = Clock::now() - ready;

  if (head_rows) fold_lanes(tallies);
  tallies.copy_mirror_images();
  if (budget.exhausted()) return std::nullopt;
  return Clock::now() - start + (thinned * (scale - 1));
}

/// Whether a walk has the half's tallies already: it has not changed, or the last search saw to it.
bool HalfCounter::is_known(const Walk& walk, std::size_t step, int which,
                           const Tallies& tallies) const {
  bool ahead = false;
  for (std::size_t earlier = 0; earlier < step; ++earlier) {
    if (!walk[earlier].changed[which]) continue;
    ahead = !ahead && shares_tree(board_.n, walk, earlier, which) &&
            !head_rows_for(walk, earlier, which, tallies);
  }
  return ahead || !walk[step].changed[which];
}

/// Nothing for a search.
std::optional<int> HalfCounter::head_rows_for(const Walk& walk, std::size_t step, int which,
                                              const Tallies& tallies) const {
  const Half& half = walk[step].halves[which];
  if (half.rows_of_columns(1) == 0 || tuning_.head_rows == Tuning::kSearch) return std::nullopt;
  if (!has_room_for(half)) return std::nullopt;
  if (tuning_.head_rows) return possible_head_rows(half, *tuning_.head_rows);
  const HalfCost cost(board_, half, tallies, kernel_);
  const HalfCost::Slicing best = cost.best_slicing();
  if (cost.of_search(shares_tree(board_.n, walk, step, which)) < best.time) return std::nullopt;
  return best.head_rows;
}

/// False if stopped.
bool HalfCounter::add_up_lanes(const Tallies& tallies, Budget& budget,
                               SlicedHalf::Thinning thinning) {
  const std::size_t stride = foldable(tallies.odd_columns().size());
  counts_.resize(std::max(counts_.size(), stride * sliced_.blocks()));
  const auto add = [&](const SlicedHalf::Pass& pass) {
    paired_tails_ +=
        kernel_.add(pass.table, pass.rows, pass.tails, pass.cells, &counts_[pass.block * stride]);
  };
  return sliced_.for_each_pass(budget, add, thinning);
}

/// False if a count was too large for its 16 bits.
bool HalfCounter::fold_lanes(Tallies& tallies) {
  const std::size_t stride = foldable(tallies.odd_columns().size());
  for (const std::uint32_t unit : sliced_.rootless_units())
    std::fill_n(tallies.of(unit), tallies.odd_columns().size(), 0);
  std::uint16_t largest = 0;
  for (std::size_t block = 0; block < sliced_.blocks(); ++block) {
    const std::span seats = sliced_.seats_of(block);
    std::array<Owner, kLanes> owners{};
    for (std::size_t lane = 0; lane < seats.size(); ++lane)
      owners[lane] = {tallies.of(seats[lane].unit), seats[lane].number == 0};
    const std::span counts(&counts_[block * stride], foldable(sliced_.entries_of(block)));
    largest = std::max(largest, kernel_.fold(counts, std::span(owners).first(seats.size())));
  }
  const bool fits = largest < tuning_.lane_limit;
  if (!fits) ++recounts_;
  return fits;
}

}  // namespace queens::counting
