#include "queens/count/run.hpp"

#include <algorithm>

#include "base/workers.hpp"

namespace queens::counting {

void run(const Plan& plan, Account& account, const CounterMakers& makers, Budget& budget,
         const OnResults& on_results) {
  double units = 0;
  for (const std::uint32_t batch : account.to_do())
    units += static_cast<double>(plan.batch(batch).size);
  const double done_before = account.share_done();

  Dispatcher dispatcher(plan, makers, budget);
  dispatcher.add(account.to_do());
  dispatcher.close();
  const auto settle = [&](bool last) {
    const std::vector<BatchResult> results = dispatcher.collect();
    account.add(results);
    if (on_results) on_results(results, last);
    // A batch of a large board takes hours, so progress goes by units, and by parts of them.
    const double share = std::min(dispatcher.units_done() / std::max(units, 1.0), 1.0);
    budget.set_share_done(done_before + ((1 - done_before) * share));
  };
  try {
    const Budget::Chore chore(budget, [&] { settle(false); });
    share_work(makers.size(), budget, [&](unsigned worker) { dispatcher.work(worker); });
  } catch (...) {
    settle(true);
    throw;
  }
  settle(true);
  const std::string devices = dispatcher.devices();
  budget.note_method(devices.empty() ? "colour split" : "colour split on " + devices);
}

}  // namespace queens::counting
