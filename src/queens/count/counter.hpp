// Whatever can compute a plan's units: a CPU thread, or a GPU.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <queens/types.hpp>

#include "base/budget.hpp"
#include "base/random.hpp"
#include "queens/count/plan.hpp"

namespace queens::counting {

/// Each is made, used and destroyed on one thread. All give the same value for the same unit.
class Counter {
 public:
  /// Takes how many more units are done, which may be a fraction.
  using OnProgress = std::function<void(double)>;

  /// Fair guesses at the mean value of a unit, and at the time that one takes.
  struct Sample {
    double value = 0;
    Seconds time{};
  };

  Counter() = default;
  Counter(const Counter&) = delete;
  Counter& operator=(const Counter&) = delete;
  virtual ~Counter() = default;

  [[nodiscard]] virtual std::string name() const = 0;
  /// How many units it likes to be given at once.
  [[nodiscard]] virtual std::uint64_t appetite() const = 0;
  /// What it has spent since the last call.
  virtual Budget::Cost take_cost() = 0;

  /// Appends the value of each unit. False if stopped, and then what was appended means nothing.
  virtual bool count(std::span<const Range> ranges, std::vector<Count>& values, Budget& budget,
                     const OnProgress& progress) = 0;

  /// About as many as take it some seconds.
  [[nodiscard]] virtual std::size_t usual_samples() const = 0;
  virtual std::optional<Sample> sample(Random& random, Budget& budget) = 0;
};

}  // namespace queens::counting
