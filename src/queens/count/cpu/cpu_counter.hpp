// The values of a plan's units, on one CPU thread.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "queens/count/counter.hpp"
#include "queens/count/cpu/half_counter.hpp"

namespace queens::counting {

class CpuCounter final : public Counter {
 public:
  using Tuning = HalfCounter::Tuning;

  explicit CpuCounter(const Plan& plan) : CpuCounter(plan, Tuning{}) {}
  CpuCounter(const Plan& plan, Tuning tuning);

  [[nodiscard]] std::string name() const override;
  [[nodiscard]] std::uint64_t appetite() const override;
  Budget::Cost take_cost() override;
  bool count(std::span<const Range> ranges, std::vector<Count>& values, Budget& budget,
             const OnProgress& progress) override;
  [[nodiscard]] std::size_t usual_samples() const override;
  std::optional<Sample> sample(Random& random, Budget& budget) override;

  [[nodiscard]] const HalfCounter& halves() const { return halves_; }

 private:
  [[nodiscard]] std::uint64_t longest_strip() const;
  [[nodiscard]] bool samples_whole_runs() const;
  std::optional<Sample> count_a_run(Random& random, Budget& budget);
  void prepare(const Strip& strip);
  /// Of the window whose tallies are the latest.
  [[nodiscard]] Count value(std::size_t unit, const Window& window) const;

  const Plan& plan_;
  TailKernel kernel_ = tail_kernel();
  HalfCounter halves_;
  std::vector<Multiplicity> weights_;
  std::array<Tallies, 2> tallies_;
  std::uint64_t nodes_taken_ = 0;
  int warm_runs_ = 0;
};

}  // namespace queens::counting
