#pragma once

#include <cstdint>
#include <optional>

#include <queens/types.hpp>

#include "base/random.hpp"
#include "base/stop.hpp"

namespace queens::single {

/// A random solution for any n but 2 and 3, or nothing if stopped. It depends on `seed` alone.
/// Adds the queens that it placed to `nodes`.
std::optional<Solution> search_locally(int n, std::uint64_t seed, const Stop& stop,
                                       std::uint64_t& nodes);

/// One attempt on a board without regions, whose given queens keep the rules. It gives up after
/// `steps` steps of repair, and a few more for each row.
std::optional<Solution> walk(const Board& board, Random& random, std::uint64_t steps,
                             const Stop& stop, std::uint64_t& nodes);

}  // namespace queens::single
