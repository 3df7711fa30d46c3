// Counts a search's work, and says when it must give up.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <limits>
#include <thread>

#include <backtrack/options.hpp>

namespace backtrack::detail {

/// One for a search, shared by its threads. Each of them counts through an Allowance.
class Meter {
 public:
  using Clock = std::chrono::steady_clock;
  /// The time between reports of progress: short enough for a display to look alive.
  static constexpr std::chrono::milliseconds kTick{100};

  explicit Meter(const Options& options)
      : options_(options),
        node_limit_(options.node_limit.value_or(std::numeric_limits<std::uint64_t>::max())) {}

  /// Makes every thread give up soon.
  void cancel() { cancelled_ = true; }

  /// Reports progress, if it is due and this is the caller's thread.
  void tick() {
    if (!options_.progress || std::this_thread::get_id() != caller_) return;
    if (Clock::now() < next_tick_) return;
    options_.progress(nodes_);
    next_tick_ = Clock::now() + kTick;
  }

  /// Reports progress if it is due. False if the search is cancelled, stopped or out of time.
  bool carry_on() {
    tick();
    return !cancelled_ && !options_.stop.stop_requested() &&
           !(options_.time_limit && Clock::now() - start_ >= *options_.time_limit);
  }

  /// Whether carry_on() can have anything to do. On threads, one may cancel the others.
  [[nodiscard]] bool needs_watching() const {
    return options_.time_limit || options_.stop.stop_possible() || options_.progress ||
           options_.threads != 1;
  }

  void record(std::uint64_t tried, std::uint64_t nodes) {
    tried_ += tried;
    nodes_ += nodes;
  }

  [[nodiscard]] std::uint64_t nodes_left() const {
    return node_limit_ - std::min(nodes_.load(), node_limit_);
  }

  /// Replaces the node limit, between two searches. `nodes` is at most the options' nodes left.
  void allow_more(std::uint64_t nodes) { node_limit_ = nodes_ + nodes; }

  [[nodiscard]] Statistics statistics() const { return {tried_, nodes_, Clock::now() - start_}; }

 private:
  const Options& options_;
  std::uint64_t node_limit_;
  std::thread::id caller_ = std::this_thread::get_id();
  Clock::time_point start_ = Clock::now();
  Clock::time_point next_tick_ = start_ + kTick;
  std::atomic<std::uint64_t> tried_ = 0;
  std::atomic<std::uint64_t> nodes_ = 0;
  std::atomic<bool> cancelled_ = false;
};

}  // namespace backtrack::detail
