// The kernel of the half-turn count: it adds one more row to a list of placements.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "base/bits.hpp"

namespace queens::counting::turns {

/// The lines that some queens take. Two such sets fit together if they share no bit.
struct Lines {
  Mask columns = 0;
  Mask diagonals = 0;
};

/// A list of Lines, with an array for each member. The arrays may be longer than the list: they
/// only grow, so that they are rarely allocated.
struct Placements {
  std::size_t size = 0;
  std::vector<Mask> columns;
  std::vector<Mask> diagonals;
};

/// Makes `to` the union of each placement in `from` with each of the squares that fits it.
void extend(const Placements& from, std::span<const Lines> squares, Placements& to);

}  // namespace queens::counting::turns
