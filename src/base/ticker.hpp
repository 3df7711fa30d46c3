#pragma once

#include <chrono>
#include <functional>
#include <utility>

#include "base/stop.hpp"

namespace queens {

/// How often a caller hears from a running search.
inline constexpr std::chrono::milliseconds kTick{100};

/// Calls a function, if there is one, at most once in each kTick, however often it is polled.
class Ticker {
 public:
  explicit Ticker(std::function<void()> tick) : tick_(std::move(tick)) {}

  void poll() {
    if (!tick_ || Clock::now() < next_) return;
    tick_();
    next_ = Clock::now() + kTick;
  }

 private:
  std::function<void()> tick_;
  Clock::time_point next_ = Clock::now() + kTick;
};

}  // namespace queens
