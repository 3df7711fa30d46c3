#include "base/task_queue.hpp"

#include <algorithm>
#include <numbers>
#include <numeric>

namespace queens {
namespace {

/// Steps of the golden ratio spread evenly round a circle. A stride that shares no factor with the
/// size comes to every number once.
std::uint64_t stride_for(std::uint32_t size) {
  auto stride = static_cast<std::uint64_t>(size / std::numbers::phi);
  while (std::gcd(stride, std::uint64_t{size}) != 1) ++stride;
  return stride;
}

}  // namespace

TaskQueue::TaskQueue(std::uint32_t size, Budget& budget)
    : size_(size), stride_(stride_for(size)), budget_(budget) {}

unsigned TaskQueue::workers() const { return std::clamp(size_, 1U, budget_.threads()); }

std::optional<std::uint32_t> TaskQueue::take() {
  const std::uint64_t turn = taken_++;
  if (turn >= size_ || budget_.exhausted()) return std::nullopt;
  return static_cast<std::uint32_t>(turn * stride_ % size_);
}

void TaskQueue::finish_one() {
  const std::scoped_lock lock(mutex_);
  const double share = static_cast<double>(++finished_) / size_;
  budget_.set_share_done(std::max(share, budget_.share_done()));
}

}  // namespace queens
