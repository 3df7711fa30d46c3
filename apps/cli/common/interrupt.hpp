// Turns Ctrl-C and SIGTERM into a request to stop.
#pragma once

#include <pthread.h>

#include <atomic>
#include <csignal>
#include <stop_token>
#include <thread>
#include <vector>

namespace queens::cli {

/// Make one before starting any thread. If the program is still running a moment after a signal,
/// as when it waits on a pipe, it is ended with Exit::stopped.
class Interrupt {
 public:
  explicit Interrupt(const std::vector<int>& more_signals = {});
  Interrupt(const Interrupt&) = delete;
  Interrupt& operator=(const Interrupt&) = delete;
  ~Interrupt();

  [[nodiscard]] std::stop_token token() const { return source_.get_token(); }

 private:
  void watch();

  sigset_t signals_{};
  std::stop_source source_;
  std::atomic<bool> closing_ = false;
  std::thread watcher_;
};

}  // namespace queens::cli
