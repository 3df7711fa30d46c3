// What every search may use, and what it reports having used.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>

#include <queens/types.hpp>

#pragma GCC visibility push(default)
namespace queens {

/// What a search may use, and when it must give up. The calling thread is its first worker, so a
/// search on one thread starts no other.
///
/// Both callbacks are made on the calling thread, about ten times a second, so a quick search makes
/// none. An exception from either ends the search and reaches the caller.
struct Limits {
  static constexpr unsigned kMaxThreads = 4096;

  unsigned threads = 0;  ///< At most kMaxThreads; 0 means every core that the process may use.
  std::optional<std::chrono::duration<double>> time_limit{};
  std::stop_token stop{};
  /// Takes the share of the work done, from 0 to 1. It stays 0 in a search that can't tell.
  std::function<void(double)> progress{};
  /// The caller's turn to do its own chores: to show buffered output, or to look for Ctrl-C.
  std::function<void()> poll{};
};

/// What the GPUs did in a count.
struct GpuWork {
  std::uint64_t units = 0;
  std::uint64_t retries = 0;  ///< Units that lacked room on a card, and took a slower way.

  GpuWork& operator+=(const GpuWork& more) {
    units += more.units;
    retries += more.retries;
    return *this;
  }
};

/// What a search cost. For people to read: these may change from one release to the next.
struct Statistics {
  std::string method{};
  std::uint64_t nodes = 0;  ///< Moves made along the way, such as queens placed.
  unsigned threads = 1;
  std::chrono::duration<double> elapsed{};
  GpuWork gpu{};
};

}  // namespace queens
#pragma GCC visibility pop
