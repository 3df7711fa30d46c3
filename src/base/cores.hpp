// How many threads are worth starting.
#pragma once

#include <optional>
#include <string>

namespace queens {

#ifdef BACKTRACK_NO_THREADS
inline constexpr bool kHasThreads = false;
#else
inline constexpr bool kHasThreads = true;
#endif

/// The cores that this process may use, by its affinity mask and its CPU quota.
unsigned available_cores();

/// How many cores' time the process's control groups allow it, rounded up, if they limit it.
/// `root` is put before every path, so that tests can lay out a system of their own.
std::optional<unsigned> cpu_quota(const std::string& root = "");

}  // namespace queens
