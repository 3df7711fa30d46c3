// The textbook bitmask counter: the oracle of the tests and the yardstick of the benchmarks.
#pragma once

#include <cstdint>

namespace queens::counting {

/// Q(n), row by row on one thread, searching the left half of the first row only.
std::uint64_t count_plainly(int n);

}  // namespace queens::counting
