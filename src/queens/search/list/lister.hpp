// Every solution of an empty board, in ascending order, on any number of threads.
#pragma once

#include <cstdint>
#include <functional>

#include <queens/types.hpp>

#include "base/stop.hpp"

namespace queens::listing {

struct Outcome {
  bool finished = false;  ///< It ran out of solutions, or the visitor had enough.
  std::uint64_t nodes = 0;
  unsigned threads = 1;
};

/// Calls `visit` on this thread until it returns false, and `poll` between bursts of solutions.
/// n is from 1 to 32.
Outcome list_solutions(int n, bool distinct, unsigned threads, Stop& stop,
                       const std::function<bool(const Solution&)>& visit,
                       const std::function<void()>& poll);

}  // namespace queens::listing
