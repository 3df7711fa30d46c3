#pragma once

#include <cstdint>
#include <optional>

#include <queens/types.hpp>

#include "support/stop.hpp"

namespace queens::single {

/// A random solution for any n but 2 and 3, or nothing if stopped. It depends on `seed` alone.
/// Adds the queens that it placed to `nodes`.
std::optional<Solution> search_locally(int n, std::uint64_t seed, const Stop& stop,
                                       std::uint64_t& nodes);

}  // namespace queens::single
