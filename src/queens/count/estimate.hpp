// What a count would come to, and cost, from a random sample of its work.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "queens/count/counter.hpp"

namespace queens::counting {

/// With 95% confidence, by the normal approximation. It allows for sampling error alone.
struct Interval {
  double mean = 0;
  double low = 0;
  double high = 0;
};

struct Estimate {
  /// The normal approximation needs about this many.
  static constexpr std::size_t kFewestSamples = 30;

  std::size_t samples = 0;  ///< Fewer than were wanted, if it was stopped.
  Interval count{};
  Interval seconds{};  ///< On all the counters together.
  std::string device{};
};

/// The count's interval depends on the seed, the samples and the kind of device alone.
Estimate estimate(const Plan& plan, const CounterMakers& makers, std::optional<std::size_t> wanted,
                  std::uint64_t seed, Stop& stop, const std::function<void(double)>& progress = {});

}  // namespace queens::counting
