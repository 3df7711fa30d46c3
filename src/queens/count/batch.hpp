// Batches: the pieces of a count that are handed out and recorded.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <vector>

#include "base/budget.hpp"
#include "queens/count/plan.hpp"

namespace queens::counting {

struct BatchResult {
  std::uint64_t batch = 0;
  Count subtotal = 0;
  Count witness = 0;     ///< The value of its witness unit, which an audit can recount.
  std::string device{};  ///< Several, with " + " between them, if they shared it.
  std::string host{};
  std::chrono::sys_seconds finished{};
  Seconds core_time{};  ///< Added up over the threads that shared it,
  Seconds card_time{};  ///< and over the cards.
};

/// One unit of the batch, by a seeded choice that is fixed for good.
std::uint64_t witness_of(const Plan& plan, std::uint64_t batch);

/// At least this many consecutive batches stay together, for a counter that takes several at once.
inline constexpr std::uint32_t kNeighbours = 8;

/// Every batch once. Neighbours cost about the same and distant ones do not, so only a scattered
/// order makes the share done a fair guide to the time left.
std::vector<std::uint32_t> scattered_batches(const Plan& plan);

}  // namespace queens::counting
