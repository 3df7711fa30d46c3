#include "tests/support/simulated_gpu.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace queens::tests {
namespace {

using namespace counting::gpu;

struct Instructions : BitInstructions {
  template <class Number>
  static Number add(Number* to, Number amount) {
    return std::exchange(*to, *to + amount);
  }
};

struct Warp : Instructions {
  Warp() {
    for (int i = 0; i < kLanes; ++i) lanes[i].lower_lanes = (1U << i) - 1;
  }

  static auto pin(auto value) { return value; }
  static void sync() {}
  std::uint32_t take(std::uint32_t* counter, std::uint32_t amount) {
    constexpr int kStepsForSeeds = 4;
    clock += kStepsForSeeds;
    return add(counter, amount);
  }

  /// The order changes every time, since the kernel may rely on none.
  void each(auto action) {
    first = (first + 7) % kLanes;
    for (int i = 0; i < kLanes; ++i) action(lanes[i ^ first]);
  }

  std::uint32_t ballot(auto question) {
    std::uint32_t votes = 0;
    for (int i = 0; i < kLanes; ++i) votes |= question(lanes[i]) ? 1U << i : 0;
    return votes;
  }

  std::array<Lane, kLanes> lanes;
  int first = 0;
  std::uint64_t clock = 0;  // In steps, since the half began.
};

struct Block : Instructions {
  [[nodiscard]] std::uint32_t size() const { return kLanes * all.size(); }

  void threads(auto action) {
    for (std::uint32_t i = 0; i < size(); ++i) action(all[i / kLanes].lanes[i % kLanes], i);
  }

  void warps(auto make) {
    std::vector<std::optional<decltype(make(all[0], 0))>> searches(all.size());
    for (std::uint32_t i = 0; i < all.size(); ++i) {
      all[i].clock = 0;
      searches[i].emplace(make(all[i], i));
    }
    for (std::uint64_t tick = 0, running = all.size(); running > 0; ++tick) {
      time.busy += running;
      time.all += all.size();
      for (std::uint32_t i = 0; i < all.size(); ++i) {
        if (!searches[i] || all[i].clock > tick) continue;
        ++all[i].clock;
        if (searches[i]->advance()) continue;
        searches[i].reset();
        --running;
      }
    }
  }

  std::vector<Warp> all;
  WarpTime& time;
};

class HostCard final : public Launcher {
 public:
  HostCard(unsigned warps, std::function<void(const Job&, std::size_t)> run)
      : warps_(warps), run_(std::move(run)) {}

  [[nodiscard]] std::string name() const override { return "simulated GPU"; }
  Shape shape_for(const Layout& /*layout*/) override { return {warps_, 1}; }

  std::optional<std::vector<UnitResult>> launch(const Work& work, Budget& /*budget*/) override {
    std::vector<UnitResult> results(work.units.size());
    Signals signals;
    Job job = work.job;
    const std::size_t bytes = job.layout.bytes(warps_);
    std::vector<unsigned long long> scratch(job.layout.wide ? bytes / 8 : 0, ~0ULL);
    job.units = work.units.data();
    job.tasks = work.tasks.data();
    job.ranks = work.ranks.data();
    job.places = work.places.data();
    job.results = results.data();
    job.signals = &signals;
    job.scratch = scratch.data();
    run_(job, job.layout.wide ? 0 : bytes);
    return results;
  }

 private:
  unsigned warps_;
  std::function<void(const Job&, std::size_t)> run_;
};

}  // namespace

WarpTime simulate(const Job& job, unsigned blocks, unsigned warps, std::size_t shared_bytes) {
  WarpTime time;
  while (blocks-- > 0) {
    std::vector<std::uint32_t> memory(shared_bytes / 4, ~0U);
    Block block{{}, std::vector<Warp>(warps), time};
    Shared shared{};
    run_block(block, job, shared, memory, blocks);
  }
  return time;
}

std::unique_ptr<Launcher> host_card(unsigned warps,
                                    std::function<void(const Job&, std::size_t)> run) {
  return std::make_unique<HostCard>(warps, std::move(run));
}

std::unique_ptr<Launcher> simulated_card(unsigned warps) {
  return host_card(warps,
                   [warps](const Job& job, std::size_t bytes) { simulate(job, 1, warps, bytes); });
}

}  // namespace queens::tests
