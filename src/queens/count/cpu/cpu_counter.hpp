// The values of a plan's units, on one CPU thread.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "queens/count/counter.hpp"
#include "queens/count/cpu/dense_half.hpp"
#include "queens/count/cpu/half_search.hpp"

namespace queens::counting {

class CpuCounter final : public Counter {
 public:
  /// For tests, which must reach every path on small boards.
  struct Tuning {
    std::optional<int> most_dense_queens{};  ///< In a half; at most 12.
    bool byte_tallies = false;
  };

  explicit CpuCounter(const Plan& plan) : CpuCounter(plan, Tuning{}) {}
  CpuCounter(const Plan& plan, Tuning tuning);

  [[nodiscard]] std::string name() const override;
  [[nodiscard]] std::uint64_t appetite() const override;
  [[nodiscard]] std::uint64_t nodes() const override { return search_.nodes(); }
  bool count(std::span<const Range> ranges, std::vector<Count>& values, Budget& budget,
             const OnProgress& progress) override;
  [[nodiscard]] std::size_t usual_samples() const override;
  std::optional<Sample> sample(Random& random, Budget& budget) override;

  [[nodiscard]] std::uint64_t dense_words() const { return dense_.words(); }
  [[nodiscard]] std::uint64_t recounts() const { return recounts_; }

 private:
  void prepare(const Strip& strip);
  [[nodiscard]] bool is_dense(const Half& half) const;
  [[nodiscard]] bool costs_anything(const Walk& walk, std::size_t step, int which) const;
  bool tally(const Strip& strip, std::size_t step, int which, Budget& budget);
  template <class Entry>
  bool search(const HalfRows& order, int which, std::size_t first, std::vector<Entry>& scratch,
              Budget& budget);
  /// Of the window whose tallies are the latest.
  [[nodiscard]] Count value(std::size_t unit, const Window& window) const;

  const Plan& plan_;
  Tuning tuning_;
  HalfSearch search_;
  DenseHalf dense_;
  std::vector<Multiplicity> weights_;
  std::array<Tallies, 2> tallies_;
  std::vector<std::uint16_t> halved_;  // The places of the odd columns in a search's tally.
  std::vector<std::uint16_t> in_order_;
  std::vector<std::uint8_t> bytes_;
  std::vector<std::uint16_t> narrow_;
  std::vector<std::uint64_t> wide_;
  std::uint64_t recounts_ = 0;
};

}  // namespace queens::counting
