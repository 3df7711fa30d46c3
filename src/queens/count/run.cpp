#include "queens/count/run.hpp"

#include <algorithm>

#include "base/ticker.hpp"

namespace queens::counting {

Total run(const Plan& plan, std::span<const std::uint32_t> batches, const CounterMakers& makers,
          Stop& stop, const Listeners& listeners) {
  double units = 0;
  for (const std::uint32_t batch : batches) units += static_cast<double>(plan.batch(batch).size);
  Dispatcher dispatcher(plan, makers, stop);
  dispatcher.add(batches);
  dispatcher.close();
  Total total;
  std::size_t done = 0;
  while (!dispatcher.ended()) {
    const std::vector<BatchResult> results = dispatcher.collect(kTick);
    for (const BatchResult& result : results) total.count += result.subtotal;
    done += results.size();
    if (listeners.results && !results.empty()) listeners.results(results);
    if (listeners.progress && done < batches.size())
      listeners.progress(std::min(dispatcher.units_done() / units, 1.0));
  }
  return {done == batches.size(), total.count, dispatcher.nodes(), dispatcher.devices()};
}

}  // namespace queens::counting
