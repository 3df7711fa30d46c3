// Counts a list of batches to the end.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>

#include "queens/count/dispatcher.hpp"

namespace queens::counting {

struct Total {
  bool finished = false;
  Count count = 0;  ///< Of the batches that were finished.
  std::uint64_t nodes = 0;
  std::string devices{};

  [[nodiscard]] std::string method() const {
    return devices.empty() ? "colour split" : "colour split on " + devices;
  }
};

/// Both are called on the calling thread, about ten times a second.
struct Listeners {
  std::function<void(double)> progress{};  ///< With the share done.
  std::function<void(std::span<const BatchResult>)> results{};
};

Total run(const Plan& plan, std::span<const std::uint32_t> batches, const CounterMakers& makers,
          Stop& stop, const Listeners& listeners = {});

}  // namespace queens::counting
