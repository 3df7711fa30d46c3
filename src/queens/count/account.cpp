#include "queens/count/account.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "queens/count/published.hpp"
#include "queens/count/symmetric.hpp"

namespace queens::counting {

void validate_shard(Shard shard) {
  if (shard.index < 1 || shard.index > shard.of || shard.of > Shard::kMostParts) {
    throw std::invalid_argument(
        fmt::format("a shard is part I of K, with I from 1 to K and K up to {}, not {} of {}",
                    Shard::kMostParts, shard.index, shard.of));
  }
}

Account::Account(const Plan& plan, Shard shard)
    : n_(plan.n()),
      whole_(plan.is_whole() && shard.of == 1),
      order_(scattered_batches(plan)),
      wanted_(plan.batches()) {
  validate_shard(shard);
  // Neighbouring batches cost about the same, so the shards take them in turn.
  std::erase_if(order_, [&](std::uint32_t batch) { return batch % shard.of != shard.index - 1; });
  for (const std::uint32_t batch : order_) wanted_[batch] = true;
  batches_ = left_ = order_.size();
}

void Account::resume_from(std::uint64_t batch, Count subtotal) {
  if (wanted_[batch]) add(std::array{BatchResult{batch, subtotal}});
}

std::vector<std::uint32_t> Account::to_do() const {
  std::vector<std::uint32_t> left = order_;
  std::erase_if(left, [&](std::uint32_t batch) { return !wanted_[batch]; });
  return left;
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

CountResult Account::result(Budget& budget, const Notify& notify) const {
  CountResult result{complete(), total_, budget.statistics(), share_done()};
  if (!has_whole_count()) return result;
  if (n_ > kLargestConfirmed) result.finished = check_modulo_8(n_, total_, budget);
  const std::string mismatch = compare_with_published(n_, Counted::solutions, total_);
  if (notify && !mismatch.empty()) notify({mismatch});
  return result;
}

}  // namespace queens::counting
