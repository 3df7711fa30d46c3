#include "queens/ledger/checkpoint.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "text/strings.hpp"

namespace queens::counting {

Checkpoint::Checkpoint(const std::string& path, const Board& board, const Plan& plan,
                       Account& account, const LedgerOptions& options)
    : ledger_(path, board, plan, options), notify_(options.notify) {
  const Records contents = ledger_.read(plan);
  for (const Record& record : contents.sound) account.resume_from(record.batch, record.subtotal);
  if (!account.complete() || !contents.damaged.empty())
    ledger_.begin(options.shard, contents.damaged);

  if (!contents.damaged.empty()) {
    tell(fmt::format("{} failed the checksum, and will be counted again",
                     plural(contents.damaged.size(), "record")));
  }
  const std::size_t done = account.batches() - account.batches_left();
  if (done > 0 && !account.complete())
    tell(fmt::format("resuming with {} of {} batches done", done, account.batches()));
}

// The thread that writes is also one of the workers. To cost it no more than 1% of its time, each
// write is followed by a pause a hundred times as long; but a kill should still lose little.
void Checkpoint::keep(std::span<const BatchResult> results, bool last) {
  constexpr int kPausePerWrite = 100;
  constexpr Clock::duration kLongestPause = std::chrono::seconds(5);
  waiting_.insert(waiting_.end(), results.begin(), results.end());
  const Clock::time_point start = Clock::now();
  if (waiting_.empty() || (start < next_write_ && !last)) return;

  if (ledger_.record(std::exchange(waiting_, {})) > 0 && !std::exchange(told_of_repeats_, true)) {
    tell(
        "another process is counting the same batches into this ledger; that is safe, but "
        "wasteful");
  }
  next_write_ = Clock::now() + std::min(kPausePerWrite * (Clock::now() - start), kLongestPause);
}

void Checkpoint::tell(std::string message) const {
  if (notify_) notify_({std::move(message)});
}

}  // namespace queens::counting
