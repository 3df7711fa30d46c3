// Shares batches among counters, one for each worker.
//
// A batch of a large board is hours of one CPU thread, and a batch of a small one is too little for
// a GPU. So each counter takes as many units as it likes from the front of one queue, and a batch
// is finished by whichever brings in its last piece.
#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "base/budget.hpp"
#include "queens/count/counter.hpp"

namespace queens::counting {

struct BatchResult {
  std::uint64_t batch = 0;
  Count subtotal = 0;
  Count witness = 0;  ///< The value of its witness unit, which an audit can recount.
  std::string device{};
};

/// One unit of the batch, by a seeded choice that is fixed for good.
std::uint64_t witness_of(const Plan& plan, std::uint64_t batch);

/// At least this many consecutive batches stay together, for a counter that takes several at once.
inline constexpr std::uint32_t kNeighbours = 8;

/// Every batch once. Neighbours cost about the same and distant ones do not, so only a scattered
/// order makes the share done a fair guide to the time left.
std::vector<std::uint32_t> scattered_batches(const Plan& plan);

/// Workers call work(), and one thread, which may be one of them, calls the rest.
class Dispatcher {
 public:
  Dispatcher(const Plan& plan, const CounterMakers& makers, Budget& budget)
      : plan_(plan), makers_(makers), budget_(budget) {}

  void add(std::span<const std::uint32_t> batches);
  /// No more will be added.
  void close();
  /// Counts with this worker's counter until the queue is closed and empty, or the budget is spent.
  void work(unsigned worker);
  /// The batches that were finished since the last call.
  std::vector<BatchResult> collect();

  [[nodiscard]] double units_done() const { return units_done_; }
  /// The sum of the counters' appetites, and the units that none has taken yet.
  [[nodiscard]] std::uint64_t appetite() const { return appetite_; }
  [[nodiscard]] std::uint64_t backlog() const { return backlog_; }
  /// The names of the kinds of counter that have finished a batch.
  [[nodiscard]] std::string devices() const;

 private:
  struct InHand {
    BatchResult result;
    std::uint64_t units_done = 0;
  };

  std::vector<Range> take(std::uint64_t wanted);
  void bring_in(std::span<const Range> pieces, std::span<const Count> values,
                const std::string& device);

  const Plan& plan_;
  const CounterMakers& makers_;
  Budget& budget_;

  std::atomic<double> units_done_ = 0;

  std::atomic<std::uint64_t> appetite_ = 0;
  std::atomic<std::uint64_t> backlog_ = 0;

  std::vector<std::string> devices_;

  std::mutex mutex_;
  std::condition_variable_any added_;
  std::deque<Range> queue_;  // Each is what is left of one batch.
  bool closed_ = false;
  std::map<std::uint64_t, InHand> in_hand_;
  std::vector<BatchResult> finished_;
};

}  // namespace queens::counting
