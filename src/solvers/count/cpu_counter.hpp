// The value of a plan's units, on one CPU thread.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <queens/types.hpp>

#include "solvers/count/half_search.hpp"
#include "solvers/count/plan.hpp"
#include "support/stop.hpp"

namespace queens::counting {

/// Tallies are narrow, to stay in the cache. From about n = 30 an entry can wrap round; that is
/// always noticed, and the strip is counted again in 64 bits. Tests force it with an 8-bit Entry.
template <class Entry = std::uint16_t>
class CpuCounter {
 public:
  explicit CpuCounter(const Plan& plan) : plan_(plan), search_(plan.n()) {}

  /// The sum of `units` units from number `first` on, or nothing if stopped.
  std::optional<Count> count(std::uint64_t first, std::uint64_t units, const Stop& stop);

  [[nodiscard]] std::uint64_t nodes() const { return search_.nodes(); }
  [[nodiscard]] std::uint64_t recounted_strips() const { return recounted_strips_; }

 private:
  enum class Outcome { counted, wrapped, stopped };

  template <class Width>
  Outcome add_strip(const Strip& strip, std::vector<Width>& tallies, Count& sum, const Stop& stop);

  const Plan& plan_;
  HalfSearch search_;
  std::vector<Entry> narrow_;
  std::vector<std::uint64_t> wide_;
  std::uint64_t recounted_strips_ = 0;
};

}  // namespace queens::counting
