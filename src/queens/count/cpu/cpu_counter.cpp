#include "queens/count/cpu/cpu_counter.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "queens/vector/target.hpp"

namespace queens::counting {

CpuCounter::CpuCounter(const Plan& plan, Tuning tuning)
    : plan_(plan),
      tuning_(tuning),
      search_(plan.n()),
      dense_(plan.n()),
      tallies_{Tallies(plan.n(), false), Tallies(plan.n(), true)} {}

std::string CpuCounter::name() const { return "CPU, " + vector::target_name(); }

// A long strip shares out the cost of its indexes, and a short one is quick to end. Past n = 27 a
// unit takes so long that the second matters more.
std::uint64_t CpuCounter::appetite() const {
  constexpr std::uint64_t kLongStrip = 256;
  constexpr std::uint64_t kShortStrip = 64;
  return plan_.n() <= 27 ? kLongStrip : kShortStrip;
}

void CpuCounter::prepare(const Strip& strip) {
  weights_.clear();
  for (const Mask set : strip.even_columns) weights_.push_back(plan_.weights(strip, set));
  for (Tallies& tallies : tallies_) tallies.set_strip(strip);
  halved_.clear();
  for (const Mask set : strip.odd_columns) halved_.push_back(set / 2);
  in_order_.resize(halved_.size());
  std::iota(in_order_.begin(), in_order_.end(), 0);
}

// A search pays once it can rule out most of the pairs early, as it does on a crowded half.
bool CpuCounter::is_dense(const Half& half) const {
  const int roots = std::popcount(even_bits(half.rows >> half.parity));
  const int queens = std::popcount(half.rows);
  // By measurement. The same queens attack less on a larger board, so a search prunes less there.
  const int most_dense_queens = plan_.n() <= 20 ? 10 : 11;
  return roots > 0 && roots < queens &&
         queens <= tuning_.most_dense_queens.value_or(most_dense_queens);
}

/// The search's own tally is narrow, to stay in the cache. From about n = 30 an entry can wrap
/// round. That can only lower the sum of the entries, so it is always noticed.
template <class Entry>
bool CpuCounter::search(const HalfRows& order, int which, std::size_t first,
                        std::vector<Entry>& scratch, Budget& budget) {
  Tallies& tallies = tallies_[which];
  const auto sets =
      tallies.sets().subspan(first, std::min(search_.capacity(), tallies.sets().size() - first));
  const std::size_t stride = search_.tally_stride();
  scratch.resize(2 * search_.capacity() * stride);
  const bool finished = search_.run(order, which == 1, sets, std::span(scratch), budget);

  // The scratch is left all zero for the next search.
  std::uint64_t sum = 0;
  Entry* found = scratch.data();
  const auto move_to = [&](std::span<std::uint32_t> entries) {
    std::uint32_t* entry = &entries[first * halved_.size()];
    for (std::size_t i = 0; i < sets.size(); ++i, found += stride) {
#pragma GCC unroll 4
      for (const std::uint16_t place : halved_) {
        if (sizeof(Entry) > 2 && found[place] >= Tallies::kLimit)
          throw SelfCheckError("a tally is too large");
        sum += * entry++ = static_cast<std::uint32_t>(found[place]);
      }
    }
  };
  move_to(tallies.entries());
  if (order.other_last_row) move_to(tallies.entries_ahead());
  std::fill(scratch.data(), found, 0);
  if (!finished || sum == search_.placements()) return finished;
  if (sizeof(Entry) > 2) throw SelfCheckError("a tally does not add up");
  ++recounts_;
  return search(order, which, first, wide_, budget);
}

bool CpuCounter::tally(const Strip& strip, std::size_t step, int which, Budget& budget) {
  Tallies& tallies = tallies_[which];
  if (tallies.advance()) return true;
  const Half& half = strip.walk[step].halves[which];
  if (is_dense(half)) return dense_.run(half, strip.odd_columns, tallies, budget);
  tallies.lay_out(in_order_.size(), in_order_);
  const HalfRows order = rows_of(plan_.n(), strip.walk, step, which);
  for (std::size_t first = 0; first < tallies.sets().size(); first += search_.capacity()) {
    if (budget.exhausted()) return false;
    if (!(tuning_.byte_tallies ? search(order, which, first, bytes_, budget)
                               : search(order, which, first, narrow_, budget)))
      return false;
  }
  return true;
}

Count CpuCounter::value(std::size_t unit, const Window& window) const {
  const auto [tied_from, end, untied, tied] = weights_[unit];
  const Tallies::View first = tallies_[0].of(unit);
  const Tallies::View second = tallies_[1].of(unit);
  return window.weight * ((Count{dot_product(first, second, 0, tied_from)} * untied) +
                          (Count{dot_product(first, second, tied_from, end)} * tied));
}

bool CpuCounter::count(std::span<const Range> ranges, std::vector<Count>& values, Budget& budget,
                       const OnProgress& progress) {
  const auto count_strip = [&](const Strip& strip, std::uint64_t /*first*/) {
    prepare(strip);
    const std::size_t units = weights_.size();
    values.resize(values.size() + units);
    const std::span sums = std::span(values).last(units);
    for (std::size_t step = 0; step < strip.walk.size(); ++step) {
      const Window& window = strip.walk[step];
      for (const int which : {0, 1}) {
        if (window.changed[which] && !tally(strip, step, which, budget)) return false;
      }
      for (std::size_t unit = 0; unit < units; ++unit) sums[unit] += value(unit, window);
      if (progress) progress(static_cast<double>(units) / static_cast<double>(strip.walk.size()));
    }
    return true;
  };
  return std::ranges::all_of(ranges, [&](Range range) {
    return !budget.exhausted() && plan_.for_each_strip(range, appetite(), count_strip);
  });
}

/// Whether the half is tallied in this window: it has changed, and the last search did not see to
/// it.
bool CpuCounter::costs_anything(const Walk& walk, std::size_t step, int which) const {
  bool ahead = false;
  for (std::size_t earlier = 0; earlier < step && !is_dense(walk[step].halves[which]); ++earlier) {
    if (walk[earlier].changed[which])
      ahead = !ahead && rows_of(plan_.n(), walk, earlier, which).other_last_row;
  }
  return walk[step].changed[which] && !ahead;
}

std::size_t CpuCounter::usual_samples() const {
  if (plan_.n() <= 28) return 2000;
  return plan_.n() <= 30 ? 400 : 60;
}

// Guesses the value and the time of an average unit, without counting a whole one.
//
// A real count works on strips, whose units share some costs, and on a large board a strip takes
// minutes. So this picks a unit at random, finds the strip that a count would put it in, and then
// counts one random window of a few of the strip's units. Their mean value, times the number of
// windows, is a fair guess at a unit's value.
//
// The time is put together in the same way. Each half's cost is measured in two parts: what a strip
// pays once, and what it pays for each set of columns. Those are scaled to the whole strip, and
// left out if a real walk would have had that half's tally already.
std::optional<Counter::Sample> CpuCounter::sample(Random& random, Budget& budget) {
  const std::uint64_t unit = random.below(plan_.units());
  const Range batch = plan_.batch(unit / plan_.batch_size());
  std::uint64_t first = unit - ((unit - batch.first) % appetite());
  const std::uint64_t end = std::min(first + appetite(), batch.first + batch.size);
  Strip whole = plan_.strip({first, end - first});
  while ((first += whole.even_columns.size()) <= unit) whole = plan_.strip({first, end - first});
  const auto units = static_cast<double>(whole.even_columns.size());
  const std::size_t step = random.below(whole.walk.size());
  prepare(whole);
  const std::array sets{tallies_[0].sets().size(), tallies_[1].sets().size()};

  std::vector<Mask> few(whole.even_columns.begin(), whole.even_columns.end());
  random.shuffle(few);
  few.resize(std::min(few.size(), std::size_t{1} << std::clamp(29 - plan_.n(), 1, 8)));
  Strip part = whole;
  part.even_columns = few;
  // Up to n = 22 a count makes each index once, so it is made before the clock starts. On larger
  // boards it is made for each strip, which is what a strip of no units costs.
  const bool made_once = plan_.n() <= 22;
  Strip opening = part;
  if (!made_once) opening.even_columns = {};

  Seconds time{};
  for (const int which : {0, 1}) {
    prepare(opening);
    const Clock::time_point start = Clock::now();
    tally(opening, step, which, budget);
    const Seconds for_strip = made_once ? Seconds() : Clock::now() - start;
    prepare(part);
    const Clock::time_point ready = Clock::now();
    if (!tally(part, step, which, budget)) return std::nullopt;
    const Seconds for_set = Seconds(Clock::now() - ready) / tallies_[which].sets().size();
    if (costs_anything(whole.walk, step, which))
      time += (for_strip + (for_set * sets[which])) / units;
  }
  const Clock::time_point start = Clock::now();
  Count sum = 0;
  for (std::size_t i = 0; i < few.size(); ++i) sum += value(i, whole.walk[step]);
  time += Seconds(Clock::now() - start) / few.size();
  const auto windows = static_cast<double>(whole.walk.size());
  return Sample{static_cast<double>(sum) / static_cast<double>(few.size()) * windows,
                time * windows};
}

}  // namespace queens::counting
