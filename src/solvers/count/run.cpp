#include "solvers/count/run.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <numbers>
#include <numeric>

#include "solvers/count/cpu_counter.hpp"
#include "support/workers.hpp"

namespace queens::counting {
namespace {

/// Runs of consecutive units, in a scattered order. Neighbouring units cost about the same and
/// distant ones do not, so only a scattered order makes the share done a fair guide to the time.
class Batches {
 public:
  Batches(const Plan& plan, unsigned threads)
      : units_(plan.units()),
        // Long enough to fill the kernel's strips; short enough to share out and to show progress.
        size_(std::clamp<std::uint64_t>(units_ / (std::uint64_t{16} * threads), 1,
                                        std::uint64_t{1} << std::clamp(28 - plan.n(), 0, 10))),
        count_((units_ + size_ - 1) / size_),
        step_(static_cast<std::uint64_t>(static_cast<double>(count_) / std::numbers::phi)) {
    while (std::gcd(step_, count_) != 1) ++step_;  // So that each batch comes up exactly once.
  }

  [[nodiscard]] std::uint64_t count() const { return count_; }

  /// The first unit of the batch whose turn it is, and its length.
  [[nodiscard]] std::pair<std::uint64_t, std::uint64_t> at(std::uint64_t turn) const {
    const auto first = static_cast<std::uint64_t>(Count{turn + 1} * step_ % count_) * size_;
    return {first, std::min(size_, units_ - first)};
  }

 private:
  std::uint64_t units_;
  std::uint64_t size_;
  std::uint64_t count_;
  std::uint64_t step_;
};

}  // namespace

Total run(const Plan& plan, unsigned threads, Stop& stop,
          const std::function<void(double)>& progress) {
  const Batches batches(plan, threads);
  constexpr int kLargestForOneThread = 12;  // Done in the time that more threads take to start.
  Total total;
  if (plan.n() > kLargestForOneThread) {
    total.threads = static_cast<unsigned>(std::clamp<std::uint64_t>(batches.count(), 1, threads));
  }

  std::atomic<std::uint64_t> next_turn = 0;
  std::atomic<std::uint64_t> units_done = 0;
  std::mutex total_mutex;
  Workers workers(total.threads, stop, [&] {
    CpuCounter counter(plan);
    Count sum = 0;
    for (std::uint64_t turn = next_turn++; turn < batches.count(); turn = next_turn++) {
      const auto [first, units] = batches.at(turn);
      const std::optional<Count> subtotal = counter.count(first, units, stop);
      if (!subtotal) break;
      sum += *subtotal;
      units_done += units;
    }
    const std::scoped_lock lock(total_mutex);
    total.count += sum;
    total.nodes += counter.nodes();
  });
  workers.wait([&] {
    if (progress) progress(static_cast<double>(units_done) / static_cast<double>(plan.units()));
  });
  total.finished = units_done == plan.units();
  return total;
}

}  // namespace queens::counting
