// Threads that share one search.
#pragma once

#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "base/budget.hpp"

namespace queens {

/// Takes the number of the worker that is to do it.
using Work = std::function<void(unsigned)>;

/// Runs `work` on `count` workers at once, numbered from 0. The caller is worker 0, so one worker
/// starts no thread. If one throws, the budget is cancelled, and the exception is rethrown once all
/// have ended. A build without threads runs worker 0 alone, so workers must not divide the work up
/// by their numbers.
void share_work(unsigned count, Budget& budget, const Work& work);

/// New threads that run `work`, numbered from `first` to just before `end`, while the caller does
/// something else. If one throws, or they are destroyed unfinished, the budget is cancelled.
class Helpers {
 public:
  Helpers(unsigned first, unsigned end, Budget& budget, Work work);
  Helpers(const Helpers&) = delete;
  Helpers& operator=(const Helpers&) = delete;
  ~Helpers();

  /// Waits for them all, making the budget's callbacks meanwhile. Rethrows their first exception.
  void wait();
  /// Whether they all ended within this time.
  bool wait_for(Seconds longest);

 private:
  void run(unsigned number);

  Budget& budget_;
  Work work_;
  std::mutex mutex_;
  std::condition_variable ended_;
  unsigned running_ = 0;
  std::exception_ptr failure_;
  std::vector<std::jthread> threads_;  // Last, so that they are joined before the rest is gone.
};

}  // namespace queens
