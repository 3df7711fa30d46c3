#include "queens/count/batch.hpp"

#include <algorithm>
#include <numeric>

#include "base/random.hpp"

namespace queens::counting {

std::uint64_t witness_of(const Plan& plan, std::uint64_t batch) {
  const Range range = plan.batch(batch);
  return range.first + Random((batch << 8) + plan.n()).below(range.size);
}

std::vector<std::uint32_t> scattered_batches(const Plan& plan) {
  // With conditions there are too many placements to store, unless like halves come together.
  constexpr std::uint64_t kFewestRuns = 64;
  constexpr std::uint64_t kLongestRun = 2048;
  const std::uint64_t run =
      plan.is_whole()
          ? kNeighbours
          : std::clamp<std::uint64_t>(plan.batches() / kFewestRuns, kNeighbours, kLongestRun);
  const std::uint64_t runs = (plan.batches() + run - 1) / run;
  std::uint64_t step = runs * 618'034 / 1'000'000;  // The golden ratio spreads them most evenly.
  while (runs > 0 && std::gcd(step, runs) != 1) ++step;
  std::vector<std::uint32_t> batches;
  for (std::uint64_t turn = 1; turn <= runs; ++turn) {
    const std::uint64_t first = turn * step % runs * run;
    for (std::uint64_t batch = first; batch < std::min(first + run, plan.batches()); ++batch)
      batches.push_back(static_cast<std::uint32_t>(batch));
  }
  return batches;
}

}  // namespace queens::counting
