#include "queens/count/selftest.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "queens/count/cpu/cpu_counter.hpp"
#include "queens/count/gpu_counter.hpp"
#include "queens/count/published.hpp"
#include "queens/count/recount.hpp"

namespace queens::counting {
namespace {

using Maker = CounterMakers::value_type;
using Passed = std::function<void(const std::string&)>;

bool test_whole_boards(const Maker& make, int largest, const Stop& stop) {
  for (int n = 1; n <= largest; ++n) {
    const Plan plan = Plan::whole(n);
    std::vector<Count> values;
    if (!make(plan)->count(std::array{Range{0, plan.units()}}, values, stop, {})) return false;
    compare_with_published(n, Counted::solutions,
                           std::accumulate(values.begin(), values.end(), Count{0}));
  }
  return true;
}

/// One window of a row split is the least work that uses a board's widest fields.
bool test_units(const Maker& make, int smallest, int largest, const Stop& stop) {
  Random random(1850);
  for (int n = smallest; n <= largest; ++n) {
    const Plan plan = n <= 26 ? Plan::whole(n)
                              : Plan::row_split(n, (0xc3c3c3c3 & low_bits(n / 2 * 2)) |
                                                       (n % 2 == 1 ? bit(n - 1) : 0));
    const std::uint64_t unit = random.below(plan.units());
    std::vector<Count> values;
    if (!make(plan)->count(std::array{Range{unit, 1}}, values, stop, {})) return false;
    const std::optional<Count> expected = recount(plan, unit, stop);
    if (!expected) return false;
    if (values.front() != expected) {
      throw SelfCheckError(fmt::format("unit {} for n = {} came to {}, but a plain search finds {}",
                                       unit, n, values.front(), *expected));
    }
  }
  return true;
}

bool test_counter(const Maker& make, int largest, const Stop& stop, const Passed& passed) {
  const int whole = (largest / 2) + 2;
  if (!test_whole_boards(make, whole, stop)) return false;
  passed(fmt::format("the counts for n = 1 to {} are the published ones", whole));
  if (!test_units(make, whole + 1, largest, stop)) return false;
  passed(fmt::format("units for n = {} to {} agree with a plain search", whole + 1, largest));
  return true;
}

}  // namespace

bool test_cpu(int largest, const Stop& stop, const Passed& passed) {
  return test_counter([](const Plan& plan) { return std::make_unique<CpuCounter>(plan); }, largest,
                      stop, passed);
}

bool test_card(const std::function<std::unique_ptr<gpu::Launcher>()>& open, int largest,
               const Stop& stop, const Passed& passed) {
  using Limits = gpu::GpuCounter::Limits;
  const auto with = [&](Limits limits) -> Maker {
    return [&open, limits](const Plan& plan) {
      return std::make_unique<gpu::GpuCounter>(plan, open(), limits);
    };
  };
  if (!test_counter(with({}), largest, stop, passed)) return false;
  for (const Limits tiny : {Limits{.field_bits = 1}, Limits{.stack_nodes = 34},
                            Limits{.stack_nodes = 34, .wide_stack_nodes = 34}}) {
    if (!test_whole_boards(with(tiny), 12, stop)) return false;
  }
  passed("tallies and stacks that overflow are counted again");
  return true;
}

}  // namespace queens::counting
