#include "queens/count/gpu_counter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <numeric>

#include "queens/count/cpu/cpu_counter.hpp"
#include "queens/count/half_rows.hpp"

namespace queens::counting::gpu {
namespace {

Task task_for(int n, const Half& half) {
  const HalfRows order = rows_of(OpenBoard::empty(n), half);
  Task task{.rows = static_cast<std::uint32_t>(order.size),
            .root_rows = static_cast<std::uint32_t>(order.root_rows),
            .second = half.second ? 1U : 0U};
  const auto turn = [](int from, int to) { return static_cast<Descent>((from - to + 32) % 32); };
  for (std::size_t i = 0; i + 1 < order.size; ++i) {
    const RowShifts row = order.rows[i];
    const RowShifts next = order.rows[i + 1];
    task.descents[i] = turn(row.falling, next.falling) | turn(row.rising, next.rising) << 8 |
                       (i + 1 == order.root_rows ? low_bits(n / 2) << 16 : 0);
  }
  return task;
}

/// A little more than the deepest stacks that simulations show, with room for a push on top. A
/// larger stack would leave a card room for fewer warps.
std::uint32_t stack_nodes_for(int n) { return std::max((10 * n) - 48, 144); }

/// Of the commonest size, among these columns.
std::uint32_t most_sets(int columns) {
  std::uint32_t sets = 1;
  for (int size = 1; size <= columns / 2; ++size) sets = sets * (columns + 1 - size) / size;
  return sets;
}

/// For the sets of this size, which may be any of 16 columns.
Ranks ranks_for(int size) {
  Ranks ranks;
  std::array<int, 9> bytes_with{};  // So many bits.
  for (unsigned low = 0; low < ranks.by_low_byte.size(); ++low)
    ranks.by_low_byte[low] = static_cast<std::uint8_t>(bytes_with[std::popcount(low)]++);
  for (unsigned high = 0, smaller = 0; high < ranks.by_high_byte.size(); ++high) {
    ranks.by_high_byte[high] = static_cast<std::uint16_t>(smaller);
    const int in_low = size - std::popcount(high);
    if (in_low >= 0 && in_low < std::ssize(bytes_with)) smaller += bytes_with[in_low];
  }
  return ranks;
}

}  // namespace

GpuCounter::GpuCounter(const Plan& plan, std::unique_ptr<Launcher> launcher, Room room)
    : plan_(plan),
      launcher_(std::move(launcher)),
      narrow_{false, room.field_bits, most_sets(plan.n() / 2),
              room.stack_nodes.value_or(stack_nodes_for(plan.n()))},
      wide_{true, 32, narrow_.entries, room.wide_stack_nodes},
      shape_(launcher_->shape_for(narrow_)),
      // Several units for each block, so that they end together, and few enough for a short launch.
      appetite_((shape_.blocks > 0 ? shape_ : launcher_->shape_for(wide_)).blocks
                << std::clamp(27 - plan.n(), 0, 4)),
      tables_((plan.n() / 2) + 1) {}

void GpuCounter::prepare(std::span<const Range> ranges) {
  tasks_.clear();
  units_.clear();
  numbers_.clear();
  for (const Range range : ranges)
    plan_.for_each_strip(range, range.size, [&](const Strip& strip, std::uint64_t first) {
      add_strip(strip, first);
      return true;
    });
}

auto GpuCounter::tables_for(std::span<const Mask> odd_columns) -> Tables {
  const int size = std::popcount(odd_columns.front());
  std::optional<Tables>& tables = tables_[size];
  if (tables) return *tables;
  tables = {static_cast<std::uint32_t>(ranks_.size()), static_cast<std::uint32_t>(places_.size())};
  const Ranks& ranks = ranks_.emplace_back(ranks_for(size));
  for (const Mask set : odd_columns)
    places_.push_back(ranks.by_high_byte[set >> 8] + ranks.by_low_byte[set & 0xff]);
  return *tables;
}

void GpuCounter::add_strip(const Strip& strip, std::uint64_t first) {
  const auto [ranks, first_term] = tables_for(strip.odd_columns);
  const auto first_task = static_cast<std::uint32_t>(tasks_.size());
  for (const Window& window : strip.walk) {
    if (tasks_.size() > first_task)
      tasks_.back().kept = (window.changed[0] ? 0 : 1) | (window.changed[1] ? 0 : 2);
    for (const int which : {0, 1}) {
      if (window.changed[which]) tasks_.push_back(task_for(plan_.n(), window.halves[which]));
    }
    tasks_.back().weight = window.weight;
  }
  for (const Mask set : strip.even_columns) {
    const auto [tied_from, end, untied, tied] = plan_.weights(strip, set);
    units_.push_back({first_task, static_cast<std::uint32_t>(tasks_.size()), set, ranks, first_term,
                      static_cast<std::uint32_t>(strip.odd_columns.size()), tied_from, end, untied,
                      tied});
    numbers_.push_back(first++);
  }
}

bool GpuCounter::launch(const Layout& layout, std::vector<std::size_t>& wanted,
                        std::span<Count> values, Budget& budget) {
  if (wanted.empty()) return true;
  std::vector<Unit> units(wanted.size());
  std::ranges::transform(wanted, units.begin(), [&](std::size_t i) { return units_[i]; });
  const Job job{layout, low_bits((plan_.n() + 1) / 2), low_bits(plan_.n() / 2),
                static_cast<std::uint32_t>(units.size())};
  const std::optional<std::vector<UnitResult>> results =
      launcher_->launch({job, units, tasks_, ranks_, places_}, budget);
  if (!results) return false;
  std::vector<std::size_t> left;
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    const UnitResult& result = (*results)[i];
    if (result.done != 1) throw CardFailure("it left a unit undone");
    values[wanted[i]] = result.value;
    if (result.overflowed != 0 || result.lost != 0) left.push_back(wanted[i]);
  }
  wanted = std::move(left);
  return true;
}

bool GpuCounter::count(std::span<const Range> ranges, std::vector<Count>& values, Budget& budget,
                       const OnProgress& progress) {
  if (budget.exhausted()) return false;
  prepare(ranges);
  values.resize(values.size() + units_.size());
  const std::span own = std::span(values).last(units_.size());
  std::vector<std::size_t> wanted(units_.size());
  std::iota(wanted.begin(), wanted.end(), 0);

  if (shape_.blocks > 0 && !launch(narrow_, wanted, own, budget)) return false;
  work_ += {units_.size(), wanted.size()};
  if (!launch(wide_, wanted, own, budget)) return false;
  given_to_cpu_ += wanted.size();
  if (!wanted.empty()) {
    std::vector<Range> singles(wanted.size());
    std::ranges::transform(wanted, singles.begin(),
                           [&](std::size_t i) { return Range{numbers_[i], 1}; });
    std::vector<Count> recounted;
    if (!std::make_unique<CpuCounter>(plan_)->count(singles, recounted, budget, {})) return false;
    for (std::size_t i = 0; i < wanted.size(); ++i) own[wanted[i]] = recounted[i];
  }
  if (progress) progress(static_cast<double>(units_.size()));
  return true;
}

// The units come from the count's own plan, so they meet its own layout and widths. Those near its
// middle have halves of the usual sizes, which the CPU counts quickly.
bool GpuCounter::match_cpu(Budget& budget) {
  if (plan_.units() == 0) return true;
  std::vector<Range> few;
  for (const int eighths : {3, 4, 5}) few.push_back({plan_.units() * eighths / 8, 1});
  std::vector<Count> expected;
  if (!std::make_unique<CpuCounter>(plan_)->count(few, expected, budget, {})) return false;
  prepare(few);
  for (const Layout& layout : {narrow_, wide_}) {
    if (!layout.wide && shape_.blocks == 0) continue;
    std::vector<Count> values(few.size());
    std::vector<std::size_t> overflowed(few.size());
    std::iota(overflowed.begin(), overflowed.end(), 0);
    if (!launch(layout, overflowed, values, budget)) return false;
    for (std::size_t i = 0; i < few.size(); ++i) {
      const bool may_overflow = !layout.wide && std::ranges::count(overflowed, i) > 0;
      if (values[i] == expected[i] || may_overflow) continue;
      throw CardFailure(fmt::format("it made unit {} come to {}, but the CPU finds {}",
                                    few[i].first, values[i], expected[i]));
    }
  }
  return true;
}

// One launch, of the size that a count makes, from a random place. It wraps round at the end.
std::optional<Counter::Sample> GpuCounter::sample(Random& random, Budget& budget) {
  const std::uint64_t size = std::min(appetite_, plan_.units());
  const std::uint64_t first = random.below(plan_.units());
  const std::uint64_t before_end = std::min(size, plan_.units() - first);
  const Clock::time_point start = Clock::now();
  std::vector<Count> values;
  if (!count(std::array{Range{first, before_end}, Range{0, size - before_end}}, values, budget, {}))
    return std::nullopt;
  const auto sum = static_cast<double>(std::accumulate(values.begin(), values.end(), Count{0}));
  return Sample{sum / static_cast<double>(size), Seconds(Clock::now() - start) / size};
}

}  // namespace queens::counting::gpu
