#include "queens/ledger/account.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "text/strings.hpp"

namespace queens::counting {

Account::Account(const Plan& plan, const std::optional<std::string>& ledger, Shard shard,
                 Notice notice)
    : notice_(std::move(notice)), to_do_(scattered_batches(plan)), wanted_(plan.batches()) {
  for (const std::uint32_t batch : to_do_) wanted_[batch] = shard.has(batch);
  all_ = std::ranges::count(wanted_, true);
  Ledger::Contents contents;
  if (ledger) contents = ledger_.emplace(*ledger, plan).read(plan);
  for (const BatchResult& result : contents.sound) {
    if (wanted_[result.batch]) total_ += result.subtotal;
    wanted_[result.batch] = false;
  }
  std::erase_if(to_do_, [&](std::uint32_t batch) { return !wanted_[batch]; });
  left_ = to_do_.size();

  if (ledger_ && (left_ > 0 || !contents.damaged.empty())) ledger_->begin(shard, contents.damaged);
  if (!contents.damaged.empty()) {
    notice_(fmt::format("{} failed the checksum, and will be counted again",
                        plural(contents.damaged.size(), "record")));
  }
  if (left_ > 0 && left_ < all_)
    notice_(fmt::format("resuming with {} of {} batches done", all_ - left_, all_));
}

void Account::add(std::span<const BatchResult> results) {
  if (results.empty()) return;
  Count sum = 0;
  for (const BatchResult& result : results) {
    if (result.batch >= wanted_.size() || !wanted_[result.batch]) {
      throw SelfCheckError(
          fmt::format("batch {} came in twice, or was never handed out", result.batch));
    }
    wanted_[result.batch] = false;
    sum += result.subtotal;
  }
  if (ledger_ && ledger_->record(results) > 0 && !std::exchange(told_of_repeats_, true)) {
    notice_(
        "another process is counting the same batches into this ledger; that is safe, but "
        "wasteful");
  }
  total_ += sum;
  left_ -= results.size();
}

}  // namespace queens::counting
