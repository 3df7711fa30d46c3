// The values of a plan's units, on a card.
//
// A unit whose tally or stack overflows is launched again with a wide layout, and if that overflows
// too, it is counted on the CPU.
#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "queens/count/counter.hpp"
#include "queens/cuda/launcher.hpp"

namespace queens::counting::gpu {

class GpuCounter final : public Counter {
 public:
  /// How much a tally and a stack can hold. Tests make them tiny.
  struct Room {
    std::uint32_t field_bits = 16;
    std::optional<std::uint32_t> stack_nodes{};  ///< By default, what suits the board.
    std::uint32_t wide_stack_nodes = 4096;
  };

  GpuCounter(const Plan& plan, std::unique_ptr<Launcher> launcher)
      : GpuCounter(plan, std::move(launcher), Room{}) {}
  GpuCounter(const Plan& plan, std::unique_ptr<Launcher> launcher, Room room);

  [[nodiscard]] std::string name() const override { return launcher_->name(); }
  [[nodiscard]] std::uint64_t appetite() const override { return appetite_; }
  Budget::Cost take_cost() override { return {.gpu = std::exchange(work_, {})}; }
  bool count(std::span<const Range> ranges, std::vector<Count>& values, Budget& budget,
             const OnProgress& progress) override;
  [[nodiscard]] std::size_t usual_samples() const override { return plan_.n() <= 28 ? 200 : 60; }
  std::optional<Sample> sample(Random& random, Budget& budget) override;

  /// Throws CardFailure unless both kernels give the CPU's values for a few of the plan's units.
  /// False if stopped.
  bool match_cpu(Budget& budget);

  [[nodiscard]] Shape shape() const { return shape_; }
  [[nodiscard]] std::uint64_t given_to_cpu() const { return given_to_cpu_; }

 private:
  /// The tables for the sets of odd columns that have one size, by where they are in their lists.
  struct Tables {
    std::uint32_t ranks;
    std::uint32_t first_term;
  };

  void prepare(std::span<const Range> ranges);
  Tables tables_for(std::span<const Mask> odd_columns);
  void add_strip(const Strip& strip, std::uint64_t first);
  /// Fills in the values of those of the `wanted` units that don't overflow, and leaves the rest.
  bool launch(const Layout& layout, std::vector<std::size_t>& wanted, std::span<Count> values,
              Budget& budget);

  const Plan& plan_;
  std::unique_ptr<Launcher> launcher_;
  Layout narrow_;
  Layout wide_;
  Shape shape_;  // Of a narrow launch.
  std::uint64_t appetite_;
  std::vector<std::uint16_t> places_;
  std::vector<Ranks> ranks_;
  std::vector<std::optional<Tables>> tables_;  // By the size of a set of odd columns.
  std::vector<Task> tasks_;
  std::vector<Unit> units_;
  std::vector<std::uint64_t> numbers_;  // Of units_, in the plan.
  GpuWork work_;
  std::uint64_t given_to_cpu_ = 0;
};

}  // namespace queens::counting::gpu
