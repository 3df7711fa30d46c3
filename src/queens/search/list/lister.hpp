// Every solution of an empty board, in ascending order, on any number of threads.
#pragma once

#include <cstdint>
#include <functional>

#include <queens/types.hpp>

#include "base/budget.hpp"

namespace queens::listing {

/// Calls `visit` on this thread for the first `limit` of them, and answers with how many it
/// visited. n is from 1 to 32.
Result<std::uint64_t> list_solutions(int n, bool distinct, std::uint64_t limit, Budget& budget,
                                     const std::function<void(const Solution&)>& visit);

}  // namespace queens::listing
