// Chooses what a count runs on.
#pragma once

#include <string_view>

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

/// The plan for a whole count. Throws std::invalid_argument, about `task`, unless the board is
/// empty and small enough.
Plan plan_for_empty(const Board& board, std::string_view task);

}  // namespace queens::counting
