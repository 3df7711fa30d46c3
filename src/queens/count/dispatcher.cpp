#include "queens/count/dispatcher.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "text/strings.hpp"

namespace queens::counting {

std::uint64_t witness_of(const Plan& plan, std::uint64_t batch) {
  const Range range = plan.batch(batch);
  return range.first + Random((batch << 8) + plan.n()).below(range.size);
}

std::vector<std::uint32_t> scattered_batches(const Plan& plan) {
  // With conditions there are too many placements to store, unless like halves come together.
  constexpr std::uint64_t kFewestRuns = 64;
  constexpr std::uint64_t kLongestRun = 2048;
  const std::uint64_t run =
      plan.is_whole()
          ? kNeighbours
          : std::clamp<std::uint64_t>(plan.batches() / kFewestRuns, kNeighbours, kLongestRun);
  const std::uint64_t runs = (plan.batches() + run - 1) / run;
  std::uint64_t step = runs * 618'034 / 1'000'000;  // The golden ratio spreads them most evenly.
  while (runs > 0 && std::gcd(step, runs) != 1) ++step;
  std::vector<std::uint32_t> batches;
  for (std::uint64_t turn = 1; turn <= runs; ++turn) {
    const std::uint64_t first = turn * step % runs * run;
    for (std::uint64_t batch = first; batch < std::min(first + run, plan.batches()); ++batch)
      batches.push_back(static_cast<std::uint32_t>(batch));
  }
  return batches;
}

void Dispatcher::add(std::span<const std::uint32_t> batches) {
  const std::scoped_lock lock(mutex_);
  for (const std::uint32_t batch : batches)
    backlog_ += queue_.emplace_back(plan_.batch(batch)).size;
  added_.notify_all();
}

void Dispatcher::close() {
  const std::scoped_lock lock(mutex_);
  closed_ = true;
  added_.notify_all();
}

std::vector<BatchResult> Dispatcher::collect() {
  std::unique_lock lock(mutex_);
  std::vector<BatchResult> results = std::exchange(finished_, {});
  lock.unlock();
  for (const BatchResult& result : results) {
    if (std::ranges::find(devices_, result.device) == devices_.end())
      devices_.push_back(result.device);
  }

  return results;
}

std::string Dispatcher::devices() const { return listed(devices_); }

void Dispatcher::work(unsigned worker) {
  const std::unique_ptr<Counter> counter = makers_[worker](plan_);
  const std::string device = counter->name();
  appetite_ += counter->appetite();
  const Counter::OnProgress progress = [&](double units) { units_done_ += units; };
  std::vector<Count> values;
  for (std::vector<Range> pieces; !(pieces = take(counter->appetite())).empty(); values.clear()) {
    if (!counter->count(pieces, values, budget_, progress)) break;
    bring_in(pieces, values, device);
  }
  budget_.spend(counter->nodes());
}

std::vector<Range> Dispatcher::take(std::uint64_t wanted) {
  std::unique_lock lock(mutex_);
  if (!added_.wait(lock, budget_.token(), [&] { return closed_ || !queue_.empty(); })) return {};
  // Towards the end, leave the others a share.
  if (closed_) wanted = std::min<std::uint64_t>(wanted, 1 + (backlog_ / makers_.size()));
  std::vector<Range> pieces;
  while (!queue_.empty() && (pieces.empty() || queue_.front().size <= wanted)) {
    Range& next = queue_.front();
    const Range piece = pieces.emplace_back(Range{next.first, std::min(next.size, wanted)});
    next = {next.first + piece.size, next.size - piece.size};
    if (next.size == 0) queue_.pop_front();
    wanted -= piece.size;
    backlog_ -= piece.size;
  }
  return pieces;
}

void Dispatcher::bring_in(std::span<const Range> pieces, std::span<const Count> values,
                          const std::string& device) {
  const std::scoped_lock lock(mutex_);
  for (const Range piece : pieces) {
    const std::uint64_t batch = piece.first / plan_.batch_size();
    auto& [result, units_done] = in_hand_[batch];
    result.subtotal = std::accumulate(values.begin(), values.begin() + piece.size, result.subtotal);
    const std::uint64_t witness = witness_of(plan_, batch);
    if (witness >= piece.first && witness < piece.first + piece.size)
      result.witness = values[witness - piece.first];
    values = values.subspan(piece.size);
    units_done += piece.size;
    if (units_done < plan_.batch(batch).size) continue;
    finished_.push_back({batch, result.subtotal, result.witness, device});
    in_hand_.erase(batch);
  }
}

}  // namespace queens::counting
