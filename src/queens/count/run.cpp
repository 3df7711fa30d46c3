#include "queens/count/run.hpp"

#include <algorithm>

#include "base/workers.hpp"
#include "queens/count/dispatcher.hpp"

namespace queens::counting {

void run(const Plan& plan, Account& account, Team& team, Budget& budget, const Notify& notify,
         const OnResults& on_results) {
  const std::vector<std::uint32_t> to_do = account.to_do();
  double units = 0;
  for (const std::uint32_t batch : to_do) units += static_cast<double>(plan.batch(batch).size);
  const double done_before = account.share_done();

  Dispatcher dispatcher(plan, team, budget);
  dispatcher.add(to_do);
  dispatcher.close();
  const auto settle = [&](bool last) {
    const std::vector<BatchResult> results = dispatcher.collect();
    account.add(results);
    if (on_results) on_results(results, last);
    team.tell_of_losses(notify);
    // A batch of a large board takes hours, so progress goes by units, and by parts of them.
    const double share = std::min(dispatcher.units_done() / std::max(units, 1.0), 1.0);
    budget.set_share_done(done_before + ((1 - done_before) * share));
  };
  try {
    const Budget::Chore chore(budget, [&] { settle(false); });
    share_work(team.size(), budget, [&](unsigned worker) { dispatcher.work(worker); });
  } catch (...) {
    settle(true);
    throw;
  }
  settle(true);
  if (!account.complete() && !budget.exhausted()) throw team.no_card_left();
  const std::string devices = dispatcher.devices();
  budget.note_method(devices.empty() ? "colour split" : "colour split on " + devices);
}

}  // namespace queens::counting
