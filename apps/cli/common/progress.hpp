// A progress bar with the time left, on standard error.
#pragma once

#include <optional>
#include <string>

#include "base/stop.hpp"

namespace queens::cli {

/// Such as "0.25 s", "3 min 20 s" or "14 days".
std::string describe(Seconds time);

class ProgressBar {
 public:
  /// Unless `wanted` says otherwise, it is shown only on a terminal. Elsewhere it is plain lines.
  /// `done_before` is the share that earlier runs did; update() takes a share of the rest.
  explicit ProgressBar(std::optional<bool> wanted, double done_before = 0);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { erase(); }

  void update(double share_done);
  void erase();

  [[nodiscard]] double share_done() const { return share_done_; }

 private:
  bool terminal_;
  bool shown_;
  double done_before_;
  bool drawn_ = false;
  double share_done_ = 0;
  Clock::time_point start_ = Clock::now();
  Seconds next_{0.25};  // A quick answer needs no bar.
};

}  // namespace queens::cli
