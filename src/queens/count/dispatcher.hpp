// Shares batches among a team's workers.
//
// A batch of a large board is hours of one CPU thread, and a batch of a small one is too little for
// a GPU. So each counter takes a helping of as many units as it likes from the front of one queue,
// and a batch is finished by whichever brings in its last piece.
//
// A card may be a hundred times as fast as a core, or slower than one, and nobody knows which
// beforehand. So when the queue runs out, idle cores start on what the cards still hold, and idle
// cards on what the cores hold. The count ends as soon as every unit is in, and so it never waits
// for the slower kind.
#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <mutex>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "base/budget.hpp"
#include "queens/count/account.hpp"
#include "queens/count/open_batches.hpp"
#include "queens/count/team.hpp"

namespace queens::counting {

/// Workers call work(), and the thread that made it, which may be one of them, calls the rest.
class Dispatcher {
 public:
  Dispatcher(const Plan& plan, Team& team, Budget& budget);

  void add(std::span<const std::uint32_t> batches);
  /// No more will be added.
  void close();
  /// Counts with this worker's counter until the queue is closed and every batch is in, the budget
  /// is spent, or its card is dropped. Then what it held goes back in the queue.
  void work(unsigned worker);
  /// The same on the CPU, for a worker whose card was dropped.
  void stand_in(unsigned worker);
  /// The batches that were finished since the last call.
  std::vector<BatchResult> collect();

  [[nodiscard]] double units_done() const { return units_done_; }
  /// The sum of the counters' appetites, and the units that none has taken yet.
  [[nodiscard]] std::uint64_t appetite() const { return appetite_; }
  [[nodiscard]] std::uint64_t backlog() const { return backlog_; }
  /// The names of the kinds of counter that have brought in a helping.
  [[nodiscard]] std::string devices();

 private:
  struct Helping {
    std::vector<Range> pieces{};  // Each lies in one batch.
    bool is_second = false;       // Another worker has them too.
  };

  /// What a worker is counting now.
  struct Hand {
    std::vector<Range> pieces{};
    std::deque<Range> unshared{};  // Those that no worker of the other kind has started on.
    bool on_card = false;
  };

  void serve(unsigned worker, Counter& counter, bool on_card);
  void wait_for_work();
  Helping take(unsigned worker, bool on_card, std::uint64_t wanted);
  Helping from_queue(std::uint64_t wanted);
  Helping from_other_kind(bool on_card, std::uint64_t wanted);
  void bring_in(unsigned worker, std::span<const Count> values, const std::string& device,
                Seconds time);
  void give_back(unsigned worker);
  void end_if_done();

  const Plan& plan_;
  Team& team_;
  Budget& budget_;
  Budget counters_budget_;  // A part of budget_, which also ends when every batch is in.
  std::string host_;

  std::atomic<double> units_done_ = 0;
  std::atomic<std::uint64_t> appetite_ = 0;
  std::atomic<std::uint64_t> backlog_ = 0;

  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<std::uint32_t> unopened_;
  std::deque<Range> queue_;  // Pieces of open batches, which go before those.
  bool closed_ = false;
  std::vector<Hand> hands_;
  OpenBatches open_;
  std::vector<BatchResult> finished_;
  std::set<std::string> devices_;
};

/// Takes the batches that have just been finished, which may be none. `last` is set on the final
/// call, which is made even if the count fails.
using OnResults = std::function<void(std::span<const BatchResult> results, bool last)>;

/// Counts what is left in the account. The caller's thread works with the first counter, and brings
/// the account up to date about ten times a second. `notify` hears of each card that is dropped.
/// Throws std::runtime_error if that leaves nobody to count.
void run(const Plan& plan, Account& account, Team& team, Budget& budget, const Notify& notify,
         const OnResults& on_results = {});

}  // namespace queens::counting
