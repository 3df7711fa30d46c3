// Checks a count's records against a search that shares no code with the kernels.
//
// A witness is quick to recount, so many batches can be sampled, and with them every device and
// host. But only a whole batch checks a subtotal. So an audit does both, turn and turn about.
#include <fmt/format.h>

#include <algorithm>
#include <mutex>
#include <random>
#include <stdexcept>
#include <utility>

#include <queens/long_count.hpp>

#include "base/random.hpp"
#include "base/workers.hpp"
#include "queens/count/open_batches.hpp"
#include "queens/count/recount.hpp"
#include "queens/ledger/merge.hpp"

namespace queens {
namespace {

using counting::Record;

[[noreturn]] void fail(const Record& record, const std::string& finding) {
  throw SelfCheckError(fmt::format("the audit failed: {}; it was counted by {}", finding,
                                   describe(record.countings.front())));
}

/// Hands out units to recount, and checks their values. Any thread may call it.
class Recounts {
 public:
  struct Job {
    const Record* record;
    std::uint64_t unit;
    bool for_whole_batch;
  };

  /// Of the records in the audit's random order, the first `whole` are recounted whole. Of the
  /// others only the witnesses are, if `witnesses` is set.
  Recounts(const counting::Merged& merged, std::size_t whole, bool witnesses, Audit& audit)
      : plan_(merged.plan), audit_(audit), whole_(whole), next_witness_(whole), open_(plan_) {
    for (const Record& record : merged.records) order_.push_back(&record);
    Random(audit.seed).shuffle(order_);
    if (!witnesses) order_.resize(whole);
    units_ = order_.size() - whole;
    for (std::size_t i = 0; i < whole; ++i) units_ += plan_.batch(order_[i]->batch).size;
  }

  std::optional<Job> take() {
    const std::scoped_lock lock(mutex_);
    const bool has_witness = next_witness_ < order_.size();
    if (has_witness && (next_whole_ == whole_ || taken_++ % 2 == 0)) {
      const Record* const record = order_[next_witness_++];
      return Job{record, witness_of(plan_, record->batch), false};
    }
    if (next_whole_ == whole_) return std::nullopt;
    const Record* const record = order_[next_whole_];
    const counting::Range units = plan_.batch(record->batch);
    if (next_in_batch_ == 0) open_.open(record->batch);
    const Job job{record, units.first + next_in_batch_, true};
    next_in_batch_ = (next_in_batch_ + 1) % units.size;
    if (next_in_batch_ == 0) ++next_whole_;
    return job;
  }

  void check(const Job& job, Count value) {
    const std::scoped_lock lock(mutex_);
    const Record& record = *job.record;
    ++done_;
    if (job.unit == witness_of(plan_, record.batch)) {
      if (value != record.witness || record.witness > record.subtotal) {
        fail(record, fmt::format("unit {} comes to {}, but batch {} records {} out of {}", job.unit,
                                 value, record.batch, record.witness, record.subtotal));
      }
      ++audit_.recounted;
      ++audit_.recounted_by_device[record.countings.front().origin->source.device];
    }
    const auto whole =
        job.for_whole_batch ? open_.bring_in({job.unit, 1}, {&value, 1}, {}) : std::nullopt;
    if (!whole) return;
    if (whole->subtotal != record.subtotal) {
      fail(record, fmt::format("batch {} comes to {}, but its record says {}", record.batch,
                               whole->subtotal, record.subtotal));
    }
    audit_.whole_batches.push_back(record.batch);
  }

  double share_done() {
    const std::scoped_lock lock(mutex_);
    return units_ == 0 ? 1 : static_cast<double>(done_) / static_cast<double>(units_);
  }

 private:
  const counting::Plan& plan_;
  Audit& audit_;
  std::vector<const Record*> order_;
  std::size_t whole_;
  std::uint64_t units_ = 0;

  std::mutex mutex_;
  std::size_t next_witness_;
  std::size_t next_whole_ = 0;
  std::uint64_t next_in_batch_ = 0;
  std::uint64_t taken_ = 0;
  std::uint64_t done_ = 0;
  counting::OpenBatches open_;
};

/// What is wrong with the total, if anything. The test modulo 8 gets half the time limit.
std::optional<std::string> fault_of_total(counting::Merged& merged,
                                          const AuditOptions& options) try {
  Limits limits = options.limits;
  if (limits.time_limit) *limits.time_limit /= 2;
  Budget budget(std::move(limits));
  add_up(merged, budget, options.notify);
  return std::nullopt;
} catch (const SelfCheckError& error) {
  return error.what();
}

Result<Audit> recount_sample(const counting::Merged& merged, const AuditOptions& options) {
  Budget budget(options.limits);
  budget.note_method("plain search");
  const std::uint64_t whole = std::min<std::uint64_t>(
      options.batches.value_or(AuditOptions::kUsualBatches), merged.records.size());
  Audit audit{.merged = merged.summary,
              .seed = options.seed.value_or(options.batches ? merged.summary.digest
                                                            : std::random_device()()),
              .batch_size = merged.plan.batch_size(),
              .checked_modulo_8 = merged.summary.checked_modulo_8,
              .batches_wanted = options.batches ? whole : 0};

  Recounts recounts(merged, whole, !options.batches, audit);
  const Budget::Chore measure_progress(budget, [&] {
    const std::optional<Seconds>& limit = options.limits.time_limit;
    const double by_time = limit && !options.batches ? budget.elapsed() / *limit : 0;
    budget.set_share_done(std::clamp(by_time, recounts.share_done(), 1.0));
  });
  share_work(budget.threads(), budget, [&](unsigned /*worker*/) {
    while (const std::optional<Recounts::Job> job = recounts.take()) {
      const std::optional<Count> value = recount(merged.plan, job->unit, budget);
      if (!value || budget.exhausted()) return;
      recounts.check(*job, *value);
    }
  });
  std::ranges::sort(audit.whole_batches);
  return budget.result(recounts.share_done() == 1, audit);
}

}  // namespace

Result<Audit> audit_ledgers(std::span<const std::string> ledgers, const AuditOptions& options) {
  if (options.batches == 0U)
    throw std::invalid_argument("an audit of 0 batches would check nothing");
  counting::Merged merged = counting::merge(ledgers, options.notify);
  const std::optional<std::string> fault = fault_of_total(merged, options);
  if (!fault) return recount_sample(merged, options);
  // The audit has failed already, but its recounts may still show where.
  std::string finding =
      "the recounts did not meet the wrong batch, but more of them or a second count may";
  try {
    recount_sample(merged, options);
  } catch (const SelfCheckError& error) {
    finding = error.what();
  }
  throw SelfCheckError(*fault + "; " + finding);
}

}  // namespace queens
