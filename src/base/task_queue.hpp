// Numbered tasks that the workers of one search take in turn.
#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <optional>

#include "base/budget.hpp"

namespace queens {

/// Hands out each number once, to any thread. Neighbouring tasks tend to cost the same, so they go
/// in a scattered order, and the share that is done is a fair guide to the time left.
class TaskQueue {
 public:
  /// The tasks are numbered from 0 to just before `size`.
  TaskQueue(std::uint32_t size, Budget& budget);

  /// How many workers are worth starting.
  [[nodiscard]] unsigned workers() const;

  /// Nothing if none is left, or the budget is exhausted.
  std::optional<std::uint32_t> take();
  /// Records that a task was done to its end. The budget's progress follows, but never goes back.
  void finish_one();

  /// Ask when the workers have ended.
  [[nodiscard]] bool all_finished() const { return finished_ == size_; }

 private:
  std::uint32_t size_;
  std::uint64_t stride_;
  Budget& budget_;
  std::atomic<std::uint64_t> taken_ = 0;
  std::mutex mutex_;  // For finishing a task.
  std::uint32_t finished_ = 0;
};

}  // namespace queens
