// Chooses what a count runs on.
#pragma once

#include <queens/queens.hpp>

#include "queens/count/counter.hpp"

namespace queens::counting {

/// One of the processes on a host, which share its cards.
struct Seat {
  unsigned index = 0;
  unsigned of = 1;
};

/// Throws std::runtime_error if a GPU is asked for and none can be used.
CounterMakers counters_for(const Plan& plan, Device device, unsigned threads, Seat seat = {});

/// The time that the count might take, to within a factor of three or so, without any measuring.
Seconds rough_time(const Plan& plan, Device device, unsigned threads);

}  // namespace queens::counting
