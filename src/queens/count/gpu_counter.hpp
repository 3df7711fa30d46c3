// The values of a plan's units, on a card.
//
// A unit whose tally or stack overflows is launched again with a wide layout, and if that overflows
// too, it is counted on the CPU.
#pragma once

#include <memory>
#include <vector>

#include "queens/count/counter.hpp"
#include "queens/cuda/launcher.hpp"

namespace queens::counting::gpu {

class GpuCounter final : public Counter {
 public:
  /// How much a tally and a stack can hold. Tests make them tiny.
  struct Room {
    std::uint32_t field_bits = 16;
    std::uint32_t stack_nodes = 192;
    std::uint32_t wide_stack_nodes = 4096;
  };

  GpuCounter(const Plan& plan, std::unique_ptr<Launcher> launcher)
      : GpuCounter(plan, std::move(launcher), Room{}) {}
  GpuCounter(const Plan& plan, std::unique_ptr<Launcher> launcher, Room room);

  [[nodiscard]] std::string name() const override { return launcher_->name(); }
  [[nodiscard]] std::uint64_t appetite() const override { return appetite_; }
  [[nodiscard]] std::uint64_t nodes() const override { return 0; }
  bool count(std::span<const Range> ranges, std::vector<Count>& values, Budget& budget,
             const OnProgress& progress) override;
  [[nodiscard]] std::size_t usual_samples() const override { return plan_.n() <= 28 ? 200 : 60; }
  std::optional<Sample> sample(Random& random, Budget& budget) override;

  [[nodiscard]] std::uint64_t widened() const { return widened_; }
  [[nodiscard]] std::uint64_t given_to_cpu() const { return given_to_cpu_; }

 private:
  void add_strip(const Strip& strip, std::uint64_t first);
  /// Fills in the values of those of the `wanted` units that don't overflow, and leaves the rest.
  bool launch(const Layout& layout, std::vector<std::size_t>& wanted, std::span<Count> values,
              Budget& budget);

  const Plan& plan_;
  std::unique_ptr<Launcher> launcher_;
  Layout narrow_;
  Layout wide_;
  std::size_t narrow_blocks_;
  std::uint64_t appetite_;
  std::vector<std::uint16_t> places_;
  std::vector<std::optional<std::uint32_t>> first_term_;  // By the size of a set of odd columns.
  std::vector<Task> tasks_;
  std::vector<Unit> units_;
  std::vector<std::uint64_t> numbers_;  // Of units_, in the plan.
  std::uint64_t widened_ = 0;
  std::uint64_t given_to_cpu_ = 0;
};

}  // namespace queens::counting::gpu
