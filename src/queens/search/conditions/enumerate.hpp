// Every solution of a board with conditions.
#pragma once

#include <cstdint>
#include <functional>

#include <backtrack/options.hpp>
#include <queens/types.hpp>

#include "base/stop.hpp"

namespace queens::conditions {

struct Request {
  bool distinct = false;
  unsigned threads = 1;
  /// Called on the calling thread, about ten times a second, with a guess at the share done.
  std::function<void(double)> progress{};
};

/// These throw std::invalid_argument if the board is too open for a Cover.
backtrack::Enumeration count_solutions(const Board& board, const Request& request,
                                       const Stop& stop);

/// Visits the first `limit` in ascending order.
backtrack::Enumeration list_solutions(const Board& board, const Request& request,
                                      std::uint64_t limit, const Stop& stop,
                                      const std::function<void(const Solution&)>& visit);

}  // namespace queens::conditions
