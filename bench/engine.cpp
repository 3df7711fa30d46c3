// What the engine costs: one bitmask search for N-Queens, as a model and written by hand.
#include <benchmark/benchmark.h>

#include <cstdint>

#include <backtrack/backtrack.hpp>

namespace {

using Set = std::uint64_t;

/// The diagonals shift by one with each row, in a word with room on both sides, so a move can be
/// undone.
struct Queens {
  explicit Queens(int n) : open(((Set{1} << n) - 1) << kMargin) {}

  static constexpr int kMargin = 20;
  Set open;
  Set falling = 0;
  Set rising = 0;

  [[nodiscard]] Set free() const { return open & ~(falling | rising); }
  [[nodiscard]] auto moves() const { return backtrack::bits(free()); }
  static bool valid(int /*column*/) { return true; }
  void apply(int column) {
    const Set queen = Set{1} << column;
    open ^= queen;
    falling = (falling | queen) << 1;
    rising = (rising | queen) >> 1;
  }
  void undo(int column) {
    const Set queen = Set{1} << column;
    open ^= queen;
    falling = falling >> 1 ^ queen;
    rising = rising << 1 ^ queen;
  }
  [[nodiscard]] bool solved() const { return open == 0; }
};

std::uint64_t count_by_hand(Set open, Set falling, Set rising) {
  if (open == 0) return 1;
  std::uint64_t found = 0;
  for (Set free = open & ~(falling | rising); free != 0; free &= free - 1) {
    const Set queen = free & (0 - free);
    found += count_by_hand(open ^ queen, (falling | queen) << 1, (rising | queen) >> 1);
  }
  return found;
}

void by_hand(benchmark::State& state) {
  const Queens start(static_cast<int>(state.range(0)));
  while (state.KeepRunning()) {
    Set open = start.open;
    benchmark::DoNotOptimize(open);
    state.counters["solutions"] = static_cast<double>(count_by_hand(open, 0, 0));
  }
}

void on_the_engine(benchmark::State& state) {
  const Queens start(static_cast<int>(state.range(0)));
  const backtrack::Options options{.threads = static_cast<unsigned>(state.range(1))};
  while (state.KeepRunning()) {
    state.counters["solutions"] = static_cast<double>(backtrack::count(start, options).count);
  }
}

}  // namespace

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  for (auto* each : {benchmark::RegisterBenchmark("by_hand", by_hand)->Arg(14),
                     benchmark::RegisterBenchmark("on_the_engine", on_the_engine)
                         ->Args({14, 1})
                         ->Args({14, 2})}) {
    each->UseRealTime()->Unit(benchmark::kMillisecond);
  }
  benchmark::RunSpecifiedBenchmarks();
}
