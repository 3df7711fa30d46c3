#include "classics/subset/subset.hpp"

#include <climits>
#include <functional>

#include <backtrack/backtrack.hpp>

#include "classics/common/big_count.hpp"
#include "classics/common/checkers.hpp"
#include "classics/subset/model.hpp"

namespace queens::classics::subset {
namespace {

constexpr std::size_t kLargestTable = std::size_t{1} << 23;
constexpr std::size_t kQuickTable = std::size_t{1} << 20;

Window window_of(const SubsetSum& problem) { return {problem.lowest, problem.highest}; }

/// The search's table need not hold more than half of the items' subsets.
Reach reach_for(const SubsetSum& problem, const Items& items, const Stop& stop) {
  return {items.amounts, window_of(problem),
          std::size_t{1} << std::clamp<std::size_t>((items.amounts.size() / 2) + 2, 16, 22), stop};
}

Subset certified(const SubsetSum& problem, const Items& items,
                 const std::vector<std::size_t>& taken) {
  Subset subset(taken.size());
  std::ranges::transform(taken, subset.begin(), [&](std::size_t item) { return items.rows[item]; });
  std::ranges::sort(subset);
  certify(problem, subset);
  return subset;
}

/// Number must hold the subsets of one part of the items.
template <class Number>
std::optional<BigCount> count_by_tables(const SubsetSum& problem, const Items& items,
                                        std::size_t most, const Stop& stop) {
  const auto tables = tabulate(items.amounts, window_of(problem), problem.distinct, most, stop,
                               Number{1}, std::identity(), std::plus<Number>());
  if (!tables) return std::nullopt;
  const auto& [first, second] = *tables;
  // As the first total rises, the second's window slides down.
  BigCount matches = problem.lowest <= 0 && problem.highest >= 0 ? -1 : 0;
  Number in_window = 0;
  auto entering = second.entries.rbegin();
  auto leaving = entering;
  for (const auto& [total, ways] : first.entries) {
    for (; entering != second.entries.rend() && total + entering->total >= problem.lowest;
         ++entering)
      in_window += entering->fact;
    for (; leaving != entering && total + leaving->total > problem.highest; ++leaving)
      in_window -= leaving->fact;
    if (in_window != 0) matches += BigCount(ways) * in_window;
  }
  return matches;
}

/// Finds the best totals for two parts, and then the items for each in the same way, so that only
/// two tables are ever held. False if they would be too large.
bool take_fewest(std::span<const Wide> amounts, std::size_t offset, Window window, const Stop& stop,
                 std::vector<std::size_t>& taken) {
  if (window.lowest <= 0 && window.highest >= 0) return true;
  if (amounts.size() == 1) {
    taken.push_back(offset);
    return true;
  }
  std::array<Wide, 2> totals{};
  {
    const auto tables = tabulate(
        amounts, window, false, kLargestTable, stop, 0, [](int items) { return items + 1; },
        [](int one, int other) { return std::min(one, other); });
    if (!tables) return false;
    int fewest = INT_MAX;
    for (const auto& [total, items] : tables->front().entries) {
      if (items >= fewest) continue;
      for (const auto& rest :
           tables->back().within(window.lowest - total, window.highest - total)) {
        if (items + rest.fact < fewest) totals = {total, rest.total};
        fewest = std::min(fewest, items + rest.fact);
      }
      if (window.lowest < window.highest && stop.requested()) return false;
    }
  }
  const std::size_t middle = amounts.size() / 2;
  return take_fewest(amounts.first(middle), offset, {totals[0], totals[0]}, stop, taken) &&
         take_fewest(amounts.subspan(middle), offset + middle, {totals[1], totals[1]}, stop, taken);
}

}  // namespace

bool list(const SubsetSum& problem, Effort& effort, const Visitor<Subset>& visit) {
  const Items items(problem);
  const Reach reach = reach_for(problem, items, effort.stop);
  const auto pass_on = [&](const Model& solved) {
    return visit(certified(problem, items, solved.taken()));
  };
  return effort
      .spent_on(backtrack::for_each(Model(problem, items, reach, items.amounts.size()), pass_on,
                                    effort.options()))
      .finished;
}

Counted count(const SubsetSum& problem, Effort& effort, bool only_if_quick) {
  const Items items(problem);
  const std::size_t size = items.amounts.size();
  const std::size_t most =
      only_if_quick ? 50 * kQuickTable / std::max<std::size_t>(size, 50) : kLargestTable;
  const std::optional<BigCount> tabled =
      size < 128 || (size < 250 && !problem.distinct)
          ? count_by_tables<Count>(problem, items, most, effort.stop)
          : count_by_tables<BigCount>(problem, items, most / (1 + (size / 500)), effort.stop);
  if (tabled) return tabled->str();
  if (only_if_quick) return std::nullopt;
  const Reach reach = reach_for(problem, items, effort.stop);
  backtrack::Options options = effort.options();
  options.threads = effort.threads;
  const auto all = effort.spent_on(backtrack::count(Model(problem, items, reach, size), options));
  return all.finished ? Counted(std::to_string(all.count)) : std::nullopt;
}

// Ask for one item, then two, and so on. Where that stalls, the tables answer if they fit.
Found<Subset> best(const SubsetSum& problem, Effort& effort) {
  const Items items(problem);
  const Reach reach = reach_for(problem, items, effort.stop);
  Found<Subset> found{.bound = 1};
  const auto search = [&](std::size_t most, std::optional<std::uint64_t> nodes) {
    const auto answer = effort.spent_on(
        backtrack::find_one(Model(problem, items, reach, most), effort.options(nodes)));
    if (answer.solution) found.answer = certified(problem, items, answer.solution->taken());
    return answer.finished;
  };
  const auto deepen = [&](std::optional<std::uint64_t> nodes) {
    while (found.bound < std::ssize(*found.answer) && search(found.bound, nodes)) {
      if (found.bound < std::ssize(*found.answer)) ++found.bound;
    }
    return found.finished = found.bound == std::ssize(*found.answer);
  };
  found.finished = search(items.amounts.size(), std::nullopt);
  if (!found.answer || deepen(2'000'000)) return found;
  // The tables' best would be the empty subset, if that matched.
  std::vector<std::size_t> taken;
  if (take_fewest(items.amounts, 0, window_of(problem), effort.stop, taken) && !taken.empty()) {
    return {true, certified(problem, items, taken), std::ssize(taken)};
  }
  while (search(found.answer->size() - 1, 2'000'000) && effort.nodes < 20'000'000) continue;
  deepen(std::nullopt);
  return found;
}

Nearest nearest_totals(const SubsetSum& problem, Effort& effort) {
  const Items items(problem);
  // Totals are never further apart than the largest amount, or twice that across the empty subset.
  const Window all = Window().without(items.amounts);
  const Wide step = 2 * magnitude_of(items.amounts.front());
  const Window near{std::min(problem.lowest, -all.lowest) - step,
                    std::max(problem.highest, -all.highest) + step};
  const auto tables = tabulate(
      items.amounts, near, false, kLargestTable, effort.stop, false,
      [](bool /*any*/) { return true; }, std::logical_or());
  Nearest nearest;
  if (!tables) return nearest;
  const auto& second = tables->back().entries;
  auto above = second.end();
  auto below = second.end();  // One past it.
  for (const auto& [total, any] : tables->front().entries) {
    while (above != second.begin() && total + (above - 1)->total > problem.highest) --above;
    while (below != second.begin() && total + (below - 1)->total >= problem.lowest) --below;
    const auto is_something = [any](const auto& entry) { return any || entry.fact; };
    if (const auto up = std::find_if(above, second.end(), is_something); up != second.end()) {
      nearest.above = std::min(nearest.above.value_or(total + up->total), total + up->total);
    }
    if (const auto down =
            std::ranges::find_if(std::reverse_iterator(below), second.rend(), is_something);
        down != second.rend()) {
      nearest.below = std::max(nearest.below.value_or(total + down->total), total + down->total);
    }
  }
  return nearest;
}

}  // namespace queens::classics::subset
