#include <queens/long_count.hpp>

#include "queens/count/devices.hpp"
#include "queens/count/run.hpp"
#include "queens/ledger/checkpoint.hpp"
#include "queens/ledger/merge.hpp"

namespace queens {

CountResult count_with_ledger(const Board& board, const std::string& ledger,
                              const LedgerOptions& options) {
  Budget budget(options.limits);
  const counting::Plan plan = counting::plan_for_empty(board, "a ledger");
  // These two may refuse, and then no file should have been made.
  const counting::CounterMakers makers = counters_for(plan, options.device, budget.threads());
  counting::Account account(plan, options.shard);
  counting::Checkpoint checkpoint(ledger, plan, options.shard, account, options.notify);
  run(plan, account, makers, budget,
      [&](auto results, bool last) { checkpoint.keep(results, last); });
  return account.result(budget.statistics());
}

MergedLedgers merge_ledgers(std::span<const std::string> ledgers) {
  return counting::merge(ledgers).summary();
}

}  // namespace queens
