#pragma once

#include <cstdint>
#include <optional>

#include <queens/types.hpp>

#include "base/budget.hpp"
#include "base/random.hpp"

namespace queens::single {

/// A random solution for any n but 2 and 3, or nothing if stopped. It depends on `seed` alone.
/// Like the next, it may also throw Budget::Exhausted.
std::optional<Solution> search_locally(int n, std::uint64_t seed, Budget& budget);

/// One attempt on a board without regions, whose given queens keep the rules. It gives up after
/// `steps` steps of repair, and a few more for each row.
std::optional<Solution> walk(const Board& board, Random& random, std::uint64_t steps,
                             Budget& budget);

}  // namespace queens::single
