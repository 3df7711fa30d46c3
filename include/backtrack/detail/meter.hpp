// Counts a search's work, and says when it must give up.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <thread>

#include <backtrack/options.hpp>

namespace backtrack::detail {

/// One for a search, shared by its threads.
class Meter {
 public:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds kTick{100};

  class Gauge;

  explicit Meter(const Options& options) : options_(options) {}

  /// Makes every thread give up soon.
  void cancel() { cancelled_ = true; }

  [[nodiscard]] bool must_stop() const {
    return cancelled_ || options_.stop.stop_requested() ||
           (options_.time_limit && Clock::now() - start_ >= *options_.time_limit);
  }

  /// Reports progress, if it is due and this is the caller's thread.
  void tick() {
    if (!options_.progress || std::this_thread::get_id() != caller_) return;
    if (Clock::now() < next_tick_) return;
    options_.progress(nodes_);
    next_tick_ = Clock::now() + kTick;
  }

  [[nodiscard]] Statistics statistics() const { return {tried_, nodes_, Clock::now() - start_}; }

 private:
  /// A number of tries that may be made without asking again.
  struct Allowance {
    std::uint64_t tries = 0;
    Clock::time_point since{};
  };

  void record(std::uint64_t tried, std::uint64_t nodes) {
    tried_ += tried;
    nodes_ += nodes;
  }

  /// The next allowance, or none to give up. Reading the clock at every try would be slow, and a
  /// try may take nanoseconds or seconds, so it grows or shrinks to last about a millisecond.
  [[gnu::cold, gnu::noinline]] Allowance renew(Allowance spent, std::uint64_t nodes) {
    record(spent.tries, nodes);
    tick();
    if (must_stop()) return {};
    const Clock::time_point now = Clock::now();
    const bool quick = now - spent.since < std::chrono::microseconds(500);
    constexpr std::uint64_t kLargest = 1 << 14;
    std::uint64_t tries = std::min(quick ? 2 * spent.tries : spent.tries / 2, kLargest);
    if (options_.node_limit) {
      const std::uint64_t left =
          *options_.node_limit - std::min(nodes_.load(), *options_.node_limit);
      if (left == 0) return {};
      tries = std::min(tries, left);
    }
    return {std::max<std::uint64_t>(tries, 1), now};
  }

  const Options& options_;
  std::thread::id caller_ = std::this_thread::get_id();
  Clock::time_point start_ = Clock::now();
  Clock::time_point next_tick_ = start_ + kTick;
  std::atomic<std::uint64_t> tried_ = 0;
  std::atomic<std::uint64_t> nodes_ = 0;
  std::atomic<bool> cancelled_ = false;
};

/// One thread's share of the counting, kept apart so that it can live in registers.
class Meter::Gauge {
 public:
  explicit Gauge(Meter& meter) : meter_(meter) {}
  Gauge(const Gauge&) = delete;
  Gauge& operator=(const Gauge&) = delete;
  ~Gauge() { meter_.record(allowance_.tries - left_, allowance_.tries - left_ - rejected_); }

  /// Counts a try, or returns false to give up.
  bool allow_try() {
    if (left_ == 0) [[unlikely]] {
      allowance_ = meter_.renew(allowance_, allowance_.tries - rejected_);
      left_ = allowance_.tries;
      rejected_ = 0;
      if (left_ == 0) return false;
    }
    --left_;
    return true;
  }

  /// Every other try is a node.
  void count_rejection() { ++rejected_; }

 private:
  Meter& meter_;
  Allowance allowance_;
  std::uint64_t left_ = 0;
  std::uint64_t rejected_ = 0;
};

}  // namespace backtrack::detail
