// The one question that a search asks of the outside world: must I stop?
#pragma once

#include <chrono>
#include <optional>
#include <stop_token>
#include <utility>

namespace queens {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

/// Shared by all the threads of a search. Once it has said yes, it always does.
class Stop {
 public:
  Stop() = default;
  Stop(std::stop_token token, std::optional<Seconds> time_limit)
      : token_(std::move(token)), time_limit_(time_limit) {}

  /// Reads the clock, so ask once in thousands of nodes.
  [[nodiscard]] bool requested() const {
    return cancelled_.stop_requested() || token_.stop_requested() ||
           (time_limit_ && elapsed() >= *time_limit_);
  }

  /// Stops the other threads, for when one has failed or the answer is already known.
  void request() { cancelled_.request_stop(); }

  /// Set by request() alone, for waking threads that are not searching.
  [[nodiscard]] std::stop_token cancellation() const { return cancelled_.get_token(); }

  /// The caller's token and what is left of the limit, for a search that keeps its own watch.
  [[nodiscard]] const std::stop_token& token() const { return token_; }
  [[nodiscard]] std::optional<Seconds> time_left() const {
    return time_limit_ ? std::optional(*time_limit_ - elapsed()) : std::nullopt;
  }

  [[nodiscard]] Seconds elapsed() const { return Clock::now() - start_; }

 private:
  std::stop_token token_;
  std::optional<Seconds> time_limit_;
  Clock::time_point start_ = Clock::now();
  std::stop_source cancelled_;
};

}  // namespace queens
