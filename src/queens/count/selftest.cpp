#include "queens/count/selftest.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <stdexcept>

#include "queens/count/cpu/cpu_counter.hpp"
#include "queens/count/gpu_counter.hpp"
#include "queens/count/published.hpp"
#include "queens/count/recount.hpp"

namespace queens::counting {
namespace {

using Maker = std::function<std::unique_ptr<Counter>(const Plan&)>;
using Passed = std::function<void(const std::string&)>;

bool test_whole_boards(const Maker& make, int largest, Budget& budget) {
  for (int n = 1; n <= largest; ++n) {
    const Plan plan = Plan::whole(n);
    std::vector<Count> values;
    if (!make(plan)->count(std::array{Range{0, plan.units()}}, values, budget, {})) return false;
    compare_with_published(n, Counted::solutions,
                           std::accumulate(values.begin(), values.end(), Count{0}));
  }
  return true;
}

/// One window of a row split is the least work that uses a board's widest fields.
bool test_units(const Maker& make, int smallest, int largest, Budget& budget) {
  Random random(1850);
  for (int n = smallest; n <= largest; ++n) {
    const Plan plan = n <= 26 ? Plan::whole(n)
                              : Plan::row_split(n, (0xc3c3c3c3 & low_bits(n / 2 * 2)) |
                                                       (n % 2 == 1 ? bit(n - 1) : 0));
    const std::uint64_t unit = random.below(plan.units());
    std::vector<Count> values;
    if (!make(plan)->count(std::array{Range{unit, 1}}, values, budget, {})) return false;
    const std::optional<Count> expected = recount(plan, unit, budget);
    if (!expected) return false;
    if (values.front() != expected) {
      throw SelfCheckError(fmt::format("unit {} for n = {} came to {}, but a plain search finds {}",
                                       unit, n, values.front(), *expected));
    }
  }
  return true;
}

bool test_counter(const Maker& make, int largest, Budget& budget, const Passed& passed) {
  const int whole = (largest / 2) + 2;
  if (!test_whole_boards(make, whole, budget)) return false;
  passed(fmt::format("the counts for n = 1 to {} are the published ones", whole));
  if (!test_units(make, whole + 1, largest, budget)) return false;
  passed(fmt::format("units for n = {} to {} agree with a plain search", whole + 1, largest));
  return true;
}

}  // namespace

bool test_card(const std::function<std::unique_ptr<gpu::Launcher>()>& open, int largest,
               Budget& budget, const Passed& passed) {
  using Room = gpu::GpuCounter::Room;
  const auto with = [&](Room room) -> Maker {
    return [&open, room](const Plan& plan) {
      return std::make_unique<gpu::GpuCounter>(plan, open(), room);
    };
  };
  if (!test_counter(with({}), largest, budget, passed)) return false;
  for (const Room tiny : {Room{.field_bits = 1}, Room{.stack_nodes = 34},
                          Room{.stack_nodes = 34, .wide_stack_nodes = 34}}) {
    if (!test_whole_boards(with(tiny), 12, budget)) return false;
  }
  passed("tallies and stacks that overflow are counted again");
  return true;
}

}  // namespace queens::counting

namespace queens {

Result<Devices> self_test(const OnPassed& on_passed, const Limits& limits) {
  Budget budget(limits);
  budget.note_method("colour split");
  const auto reporter = [&](const std::string& device) {
    return [&on_passed, device](const std::string& test) {
      if (on_passed) on_passed(device, test);
    };
  };
  const auto on_cpu = [](const auto& plan) { return std::make_unique<counting::CpuCounter>(plan); };
  bool finished = counting::test_counter(on_cpu, counting::kMaxSize, budget, reporter("CPU"));
  const Devices devices = find_devices();
  for (const Card& card : devices.cards) {
    const std::string name = fmt::format("GPU {}", card.number);
    try {
      finished = finished && counting::test_card([&] { return counting::gpu::open_card(card); },
                                                 counting::kMaxSize, budget, reporter(name));
    } catch (const counting::gpu::CardFailure& failure) {
      throw std::runtime_error(
          fmt::format("{} ({}) can't be used, since {}", name, card.name, failure.what()));
    }
  }
  return budget.result(finished, devices);
}

}  // namespace queens
