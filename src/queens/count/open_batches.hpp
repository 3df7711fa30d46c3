// The batches that have been started, and what has come in of each.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "queens/count/batch.hpp"

namespace queens::counting {

/// A unit may come in more than once, from different counters. Only its first value is added.
class OpenBatches {
 public:
  /// Who counted a piece, and what that cost.
  struct Effort {
    std::string device;
    Seconds core_time{};
    Seconds card_time{};
  };

  explicit OpenBatches(const Plan& plan) : plan_(plan) {}

  [[nodiscard]] bool empty() const { return open_.empty(); }
  void open(std::uint64_t batch);
  /// Takes the values of a piece of one batch. If they finish it, this closes it and returns its
  /// result, without the host.
  std::optional<BatchResult> bring_in(Range piece, std::span<const Count> values,
                                      const Effort& effort);

 private:
  struct Open {
    BatchResult result;
    std::vector<bool> is_in;  // For each of its units.
    std::uint64_t units_left = 0;
    std::set<std::string> devices{};
  };

  const Plan& plan_;
  std::map<std::uint64_t, Open> open_;
};

}  // namespace queens::counting
