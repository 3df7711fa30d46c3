// Threads that share one search.
#pragma once

#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "base/stop.hpp"

namespace queens {

/// The cores that this process may use, by its affinity mask and its container's quota.
unsigned available_cores();

/// Runs `work` on each of several new threads. If one throws, or the Workers are destroyed before
/// they have finished, the rest are told through `stop`.
class Workers {
 public:
  Workers(unsigned count, Stop& stop, std::function<void()> work);
  Workers(const Workers&) = delete;
  Workers& operator=(const Workers&) = delete;
  ~Workers();

  /// Waits for them all, then rethrows their first exception.
  void wait();

  /// Whether they all ended within this time.
  bool wait_for(Seconds longest);

 private:
  void run();

  Stop& stop_;
  std::function<void()> work_;
  std::mutex mutex_;
  std::condition_variable ended_;
  unsigned running_;
  std::exception_ptr failure_;
  std::vector<std::jthread> threads_;  // Last, so that they are joined before the rest is gone.
};

}  // namespace queens
