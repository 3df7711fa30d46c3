// How one thread keeps to the limits without slowing down.
//
// A try may take nanoseconds or seconds, and asking the meter takes as long as a dozen quick tries.
// So a thread gets an allowance: as many tries as it has lately made in about a millisecond. That
// alone would fail a model that suddenly turns slow, with thousands of tries still allowed. So the
// allowance is spent in short stretches, with a glance at a cheap, coarse clock between them. If
// that clock has moved, the thread asks the meter at once.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <ctime>

#include <backtrack/detail/meter.hpp>

namespace backtrack::detail {

/// A number that changes every few milliseconds.
inline std::int64_t coarse_time() {
#ifdef CLOCK_MONOTONIC_COARSE
  timespec now;  // Linux keeps this time in memory, so reading it asks nothing of the hardware.
  clock_gettime(CLOCK_MONOTONIC_COARSE, &now);
  return (std::int64_t{now.tv_sec} * 1'000'000'000) + now.tv_nsec;
#else
  using std::chrono::milliseconds;
  return std::chrono::duration_cast<milliseconds>(Meter::Clock::now().time_since_epoch()).count();
#endif
}

/// The tries that one thread may make before it asks the meter again. Spend them through a Gauge.
class Allowance {
 public:
  explicit Allowance(Meter& meter) : meter_(meter) {}
  Allowance(const Allowance&) = delete;
  Allowance& operator=(const Allowance&) = delete;
  ~Allowance() { record(); }

  /// For a step of work that is not a try, and is not counted. False to give up.
  bool allow_chore() {
    return ++chores_ % kStretch != 0 || coarse_time() == glanced_ || meter_.carry_on();
  }

 private:
  friend class Gauge;

  /// The most tries between glances at the clock. The glances then cost the quickest search about
  /// 3%, and it takes at most 1.3 s to notice that tries have slowed to 20 ms.
  static constexpr std::uint64_t kStretch = 64;
  /// With this many tries, the cost of asking the meter is too small to measure.
  static constexpr std::uint64_t kLargest = 1 << 14;
  /// An allowance that is spent in less time than this is doubled.
  static constexpr std::chrono::microseconds kQuick{500};

  /// How many tries to make next, or 0 to give up.
  [[gnu::cold, gnu::noinline]] std::uint64_t next_stretch() {
    if (left_ < kStretch || coarse_time() != glanced_) return renew();
    left_ -= kStretch;
    return kStretch;
  }

  [[gnu::cold, gnu::noinline]] std::uint64_t renew() {
    const std::uint64_t spent = record();
    if (!meter_.carry_on()) return 0;
    const Meter::Clock::time_point now = Meter::Clock::now();
    const auto periods = static_cast<std::uint64_t>((now - since_) / kQuick);
    const std::uint64_t wanted = periods == 0 ? 2 * spent : spent / periods;
    size_ = std::min(std::clamp<std::uint64_t>(wanted, 1, kLargest), meter_.nodes_left());
    since_ = now;
    glanced_ = coarse_time();
    const std::uint64_t stretch = meter_.needs_watching() ? std::min(size_, kStretch) : size_;
    left_ = size_ - stretch;
    return stretch;
  }

  /// Tells the meter what was spent, and drops the rest. Returns the number of tries.
  std::uint64_t record() {
    const std::uint64_t spent = size_ - left_ - stretch_left_;
    meter_.record(spent, spent - rejected_);
    size_ = left_ = stretch_left_ = rejected_ = 0;
    return spent;
  }

  Meter& meter_;
  std::uint64_t size_ = 0;
  std::uint64_t left_ = 0;          // Not counting the present stretch.
  std::uint64_t stretch_left_ = 0;  // While there is a gauge, it holds these instead.
  std::uint64_t rejected_ = 0;
  std::uint64_t chores_ = 0;
  Meter::Clock::time_point since_{};
  std::int64_t glanced_ = 0;
};

/// The counters that change at every try, kept apart so that they can live in registers. An
/// allowance has one gauge at a time.
class Gauge {
 public:
  explicit Gauge(Allowance& allowance) : allowance_(allowance), left_(allowance.stretch_left_) {
    allowance.stretch_left_ = 0;
  }
  Gauge(const Gauge&) = delete;
  Gauge& operator=(const Gauge&) = delete;
  ~Gauge() {
    allowance_.stretch_left_ = left_;
    allowance_.rejected_ += rejected_;
  }

  /// Counts a try, or returns false to give up.
  bool allow_try() {
    if (left_ == 0) [[unlikely]] {
      allowance_.rejected_ += rejected_;
      rejected_ = 0;
      left_ = allowance_.next_stretch();
      if (left_ == 0) return false;
    }
    --left_;
    return true;
  }

  /// A try that is not rejected is a node.
  void count_rejection() { ++rejected_; }

 private:
  Allowance& allowance_;
  std::uint64_t left_;
  std::uint64_t rejected_ = 0;
};

}  // namespace backtrack::detail
