#pragma once

#include <cstdint>
#include <optional>

#include <backtrack/options.hpp>

#include "base/stop.hpp"

namespace queens {

/// For a search on the engine that is one part of a larger one, and must end when that does.
inline backtrack::Options engine_options(const Stop& stop,
                                         std::optional<std::uint64_t> node_limit = {}) {
  return {.node_limit = node_limit, .time_limit = stop.time_left(), .stop = stop.token()};
}

}  // namespace queens
