// A progress bar with the time left, on standard error.
#pragma once

#include <chrono>
#include <optional>
#include <string>

namespace queens::cli {

using Seconds = std::chrono::duration<double>;

/// Such as "0.25 s", "3 min 20 s" or "14 days".
std::string describe(Seconds time);

class ProgressBar {
 public:
  /// Unless `wanted` says otherwise, it is shown only on a terminal. Elsewhere it is plain lines.
  explicit ProgressBar(std::optional<bool> wanted);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { erase(); }

  void update(double share_done);
  void erase();

  [[nodiscard]] bool is_shown() const { return shown_; }

 private:
  bool terminal_;
  bool shown_;

  bool drawn_ = false;
  using Clock = std::chrono::steady_clock;
  Clock::time_point start_ = Clock::now();
  // The pace is measured from the first report, since a resumed count starts part of the way along.
  std::optional<double> first_share_;
  Seconds first_time_{};
  Seconds next_{0.25};  // A quick answer needs no bar.
};

}  // namespace queens::cli
