// Turns a search that calls a visitor into one that can be asked for its next solutions.
#pragma once

#include <unistd.h>

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <stop_token>
#include <thread>
#include <vector>

#include <queens/limits.hpp>

#include "python/bindings/convert.hpp"

namespace queens::python {

using Visit = std::function<void(const Numbers&)>;
/// Visits every solution, and says whether it finished.
using Listing = std::function<bool(const Visit&, const Limits&)>;

/// The search runs on a thread of its own, which never touches Python, and waits whenever it is a
/// little way ahead. Dropping the stream stops it.
class Stream {
 public:
  Stream(Listing listing, nb::handle limits);
  Stream(const Stream&) = delete;
  Stream& operator=(const Stream&) = delete;
  ~Stream();

  /// Waits for some solutions. There are none only at the end.
  nb::list take();

 private:
  void stop();
  void search(const Listing& listing, const Limits& limits);
  void leave(const Numbers& solution);
  /// Whether there is anything to take, after a short wait at most.
  bool collect(std::vector<Numbers>& solutions);

  nb::object progress_;
  std::chrono::steady_clock::time_point last_report_ = std::chrono::steady_clock::now();
  std::stop_source stop_;
  std::atomic<double> share_done_ = 0;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Numbers> waiting_;
  std::size_t numbers_waiting_ = 0;
  bool ended_ = false;
  bool finished_ = false;
  std::exception_ptr failure_;
  std::thread thread_;
};

/// A stream's thread does not survive a fork, and its locks may be held at that moment. So in a
/// child, the stream refuses to go on, and is never destroyed.
class ForkSafeStream {
 public:
  ForkSafeStream(Listing listing, nb::handle limits);
  ForkSafeStream(const ForkSafeStream&) = delete;
  ForkSafeStream& operator=(const ForkSafeStream&) = delete;
  ~ForkSafeStream();

  nb::list take();

 private:
  std::unique_ptr<Stream> stream_;
  pid_t process_ = getpid();
};

}  // namespace queens::python
