// Checks a count's records against a search that shares no code with the kernels.
#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <numeric>
#include <random>

#include <queens/long_count.hpp>

#include "base/random.hpp"
#include "base/workers.hpp"
#include "queens/count/published.hpp"
#include "queens/count/recount.hpp"
#include "queens/count/symmetric.hpp"
#include "queens/ledger/merge.hpp"

namespace queens {
namespace {

/// Solutions come in classes of 8, but for those that a half turn leaves unchanged. So the count
/// and their number are equal modulo 8. Throws SelfCheckError if not; false if it was stopped.
bool check_modulo_8(int n, Count total, const Limits& limits) {
  Budget budget(limits);
  std::optional<Count> symmetric = counting::published_half_turns(n);
  if (!symmetric) symmetric = counting::count_symmetric(n, Turn::half, budget);
  if (symmetric && total % 8 != *symmetric % 8) {
    throw SelfCheckError(
        fmt::format("the audit failed: the total {} and the {} solutions with half-turn symmetry "
                    "differ modulo 8",
                    total, *symmetric));
  }
  return symmetric.has_value();
}

/// In the order that the audit's seed chooses, until all are done or the budget is spent.
void recount_witnesses(const counting::Merged& merged, std::optional<Seconds> time_limit,
                       Budget& budget, Audit& audit) {
  std::vector<std::size_t> order(merged.records.size());
  std::iota(order.begin(), order.end(), 0);
  Random(audit.seed).shuffle(order);

  std::atomic<std::size_t> next = 0;
  std::mutex mutex;
  const Budget::Chore measure_progress(budget, [&] {
    const double by_work =
        static_cast<double>(next) / static_cast<double>(order.size() + budget.threads());
    budget.set_share_done(
        std::clamp(time_limit ? budget.elapsed() / *time_limit : 0, by_work, 1.0));
  });
  share_work(budget.threads(), budget, [&](unsigned /*worker*/) {
    for (std::size_t turn = next++; turn < order.size(); turn = next++) {
      const counting::BatchResult& record = merged.records[order[turn]];
      const std::uint64_t unit = witness_of(merged.plan, record.batch);
      const std::optional<Count> value = recount(merged.plan, unit, budget);
      if (!value) return;
      if (value != record.witness || record.witness > record.subtotal) {
        throw SelfCheckError(fmt::format(
            "the audit failed: unit {} comes to {}, but batch {}, from {}, records {} out of {}",
            unit, *value, record.batch, record.device, record.witness, record.subtotal));
      }
      const std::scoped_lock lock(mutex);
      ++audit.recounted;
      ++audit.recounted_by_device[record.device];
    }
  });
}

std::string describe_total(const Audit& audit) {
  if (!audit.merged.total) return "The total was not checked, since the count is not complete.";
  if (!audit.checked_modulo_8) return "The total was not checked modulo 8, since time ran out.";
  return fmt::format(
      "The total, {}, equals the number of solutions with half-turn symmetry modulo 8.",
      *audit.merged.total);
}

}  // namespace

Result<Audit> audit_ledgers(std::span<const std::string> ledgers, const AuditOptions& options) {
  const counting::Merged merged = counting::merge(ledgers);
  Budget budget(options.limits);
  budget.note_method("plain search");
  Audit audit{.seed = options.seed.value_or(std::random_device()()),
              .batch_size = merged.plan.batch_size()};
  if (merged.account.complete()) {
    Limits half_the_time = options.limits;
    if (half_the_time.time_limit) *half_the_time.time_limit /= 2;
    audit.checked_modulo_8 = check_modulo_8(merged.plan.n(), merged.account.total(), half_the_time);
  }
  audit.merged = merged.summary();
  recount_witnesses(merged, options.limits.time_limit, budget, audit);
  return budget.result(audit.recounted == audit.merged.recorded, audit);
}

std::string describe(const Audit& audit) {
  std::string devices;
  for (const auto& [device, units] : audit.recounted_by_device)
    devices += fmt::format("  {} from {}\n", units, device);
  return fmt::format(
      "audit passed: n = {}, with {} of the {} batches recorded\n"
      "Every record has the right checksum.\n"
      "The witness units of {} of them were recounted by a plain search (seed {}), and all "
      "agree:\n{}{}\n"
      "This does not prove the total. A witness is one unit in {}, so a fault in only a few units, "
      "or\n"
      "in adding them up, could be missed. The recount shares the work plan, and most wrong totals "
      "are\n"
      "right modulo 8. Only a second count, merged with this one, checks every batch.\n",
      audit.merged.size, audit.merged.recorded, audit.merged.batches, audit.recounted, audit.seed,
      devices, describe_total(audit), audit.batch_size);
}

}  // namespace queens
