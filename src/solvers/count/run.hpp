// Shares a plan's units among threads.
#pragma once

#include <cstdint>
#include <functional>

#include <queens/types.hpp>

#include "solvers/count/plan.hpp"
#include "support/stop.hpp"

namespace queens::counting {

struct Total {
  bool finished = false;
  Count count = 0;
  std::uint64_t nodes = 0;
  unsigned threads = 1;
};

/// The sum of the plan's units. `progress`, if any, is called on this thread with the share done.
Total run(const Plan& plan, unsigned threads, Stop& stop,
          const std::function<void(double)>& progress = {});

}  // namespace queens::counting
