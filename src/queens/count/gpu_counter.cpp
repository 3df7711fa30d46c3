#include "queens/count/gpu_counter.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <stdexcept>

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

}  // namespace

GpuCounter::GpuCounter(const Plan& plan, std::unique_ptr<Launcher> launcher, Room room)
    : plan_(plan),
      launcher_(std::move(launcher)),
      narrow_{false, room.field_bits, (low_bits(plan.n() / 2) / 2) + 1, room.stack_nodes},
      wide_{true, 32, narrow_.entries, room.wide_stack_nodes},
      narrow_blocks_(launcher_->blocks(narrow_)),
      // Several units for each block, so that they end together, and few enough for a short launch.
      appetite_((narrow_blocks_ > 0 ? narrow_blocks_ : launcher_->blocks(wide_))
                << std::clamp(27 - plan.n(), 0, 4)),
      first_term_((plan.n() / 2) + 1) {}

void GpuCounter::add_strip(const Strip& strip, std::uint64_t first) {
  std::optional<std::uint32_t>& first_term = first_term_[std::popcount(strip.odd_columns.front())];
  if (!first_term) {
    first_term = static_cast<std::uint32_t>(places_.size());
    for (const Mask set : strip.odd_columns) places_.push_back(set / 2);
  }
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
    units_.push_back({first_task, static_cast<std::uint32_t>(tasks_.size()), set, *first_term,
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
      launcher_->launch({job, units, tasks_, places_}, budget);
  if (!results) return false;
  std::vector<std::size_t> left;
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    const UnitResult& result = (*results)[i];
    if (result.done != 1) throw std::runtime_error("the GPU failed: it left a unit undone");
    values[wanted[i]] = result.value;
    if (result.overflowed != 0 || result.lost != 0) left.push_back(wanted[i]);
  }
  wanted = std::move(left);
  return true;
}

bool GpuCounter::count(std::span<const Range> ranges, std::vector<Count>& values, Budget& budget,
                       const OnProgress& progress) {
  if (budget.exhausted()) return false;
  tasks_.clear();
  units_.clear();
  numbers_.clear();
  for (const Range range : ranges)
    plan_.for_each_strip(range, range.size, [&](const Strip& strip, std::uint64_t first) {
      add_strip(strip, first);
      return true;
    });
  values.resize(values.size() + units_.size());
  const std::span own = std::span(values).last(units_.size());
  std::vector<std::size_t> wanted(units_.size());
  std::iota(wanted.begin(), wanted.end(), 0);

  if (narrow_blocks_ > 0 && !launch(narrow_, wanted, own, budget)) return false;
  widened_ += wanted.size();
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
