#include "queens/count/account.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "queens/count/published.hpp"

namespace queens::counting {

Account::Account(const Plan& plan, Shard shard)
    : n_(plan.n()),
      whole_(plan.is_whole() && shard.of == 1),
      to_do_(scattered_batches(plan)),
      wanted_(plan.batches()) {
  if (shard.index < 1 || shard.index > shard.of || shard.of > Shard::kMostParts) {
    throw std::invalid_argument(
        fmt::format("a shard is part I of K, with I from 1 to K and K up to {}, not {} of {}",
                    Shard::kMostParts, shard.index, shard.of));
  }
  // Neighbouring batches cost about the same, so the shards take them in turn.
  std::erase_if(to_do_, [&](std::uint32_t batch) { return batch % shard.of != shard.index - 1; });
  for (const std::uint32_t batch : to_do_) wanted_[batch] = true;
  batches_ = left_ = to_do_.size();
}

void Account::resume_from(std::span<const BatchResult> results) {
  for (const BatchResult& result : results) {
    if (wanted_[result.batch]) add({&result, 1});
  }
  std::erase_if(to_do_, [&](std::uint32_t batch) { return !wanted_[batch]; });
}

void Account::add(std::span<const BatchResult> results) {
  for (const BatchResult& result : results) {
    if (result.batch >= wanted_.size() || !wanted_[result.batch]) {
      throw SelfCheckError(
          fmt::format("batch {} came in twice, or was never handed out", result.batch));
    }
    wanted_[result.batch] = false;
    total_ += result.subtotal;
    --left_;
  }
}

double Account::share_done() const {
  return 1 - (static_cast<double>(left_) / static_cast<double>(std::max<std::size_t>(batches_, 1)));
}

CountResult Account::result(Statistics statistics) const {
  return {complete(), total_,
          complete() && whole_ ? compare_with_published(n_, Counted::solutions, total_) : "",
          std::move(statistics), share_done()};
}

}  // namespace queens::counting
