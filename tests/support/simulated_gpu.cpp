#include "tests/support/simulated_gpu.hpp"

#include <array>
#include <bit>
#include <utility>
#include <vector>

#include "queens/cuda/block_count.hpp"

namespace queens::tests {
namespace {

using namespace counting::gpu;

struct Atomics {
  template <class Number>
  static Number add(Number* to, Number amount) {
    return std::exchange(*to, *to + amount);
  }
};

struct Warp : Atomics {
  Warp() {
    for (int i = 0; i < kLanes; ++i) lanes[i].lower_lanes = (1U << i) - 1;
  }

  static std::uint32_t popcount(std::uint32_t set) { return std::popcount(set); }
  static std::uint32_t rotate(std::uint32_t set, std::uint32_t by) {
    return std::rotl(set, static_cast<int>(by % 32));
  }
  static auto pin(auto value) { return value; }
  static void sync() {}
  static std::uint32_t take(std::uint32_t* counter, std::uint32_t amount) {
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
};

struct Block : Atomics {
  [[nodiscard]] std::uint32_t size() const { return kLanes * all.size(); }

  void threads(auto action) {
    for (std::uint32_t i = 0; i < size(); ++i) action(all[i / kLanes].lanes[i % kLanes], i);
  }

  /// The first to run takes every seed, so they take turns to be first.
  void warps(auto action) {
    ++first;
    for (std::uint32_t i = 0; i < all.size(); ++i)
      action(all[(first + i) % all.size()], (first + i) % all.size());
  }

  std::vector<Warp> all;
  std::size_t first = 0;
};

class SimulatedCard final : public Launcher {
 public:
  explicit SimulatedCard(std::size_t shared_bytes) : shared_bytes_(shared_bytes) {}

  [[nodiscard]] std::string name() const override { return "simulated GPU"; }
  std::size_t blocks(const Layout& layout) override {
    return layout.wide || layout.bytes(kWarps) <= shared_bytes_ ? 1 : 0;
  }

  std::optional<std::vector<UnitResult>> launch(const Work& work, Budget& /*budget*/) override {
    std::vector<UnitResult> results(work.units.size());
    Signals signals;
    Job job = work.job;
    std::vector<Node> scratch(job.layout.wide ? job.layout.bytes(kWarps) / sizeof(Node) : 0);
    job.units = work.units.data();
    job.tasks = work.tasks.data();
    job.places = work.places.data();
    job.results = results.data();
    job.signals = &signals;
    job.scratch = scratch.data();
    simulate(job, 1, kWarps, job.layout.wide ? 0 : job.layout.bytes(kWarps));
    return results;
  }

 private:
  static constexpr unsigned kWarps = 2;
  std::size_t shared_bytes_;
};

}  // namespace

void simulate(const Job& job, unsigned blocks, unsigned warps, std::size_t shared_bytes) {
  while (blocks-- > 0) {
    std::vector<Node> memory(shared_bytes / sizeof(Node), {~0U, ~0U, ~0U, ~0U});
    Block block{{}, std::vector<Warp>(warps)};
    Shared shared{};
    if (job.layout.wide) {
      Node* const own = job.scratch + (blocks * job.layout.bytes(warps) / sizeof(Node));
      BlockCount<Block, unsigned long long>(block, job, shared, own).run();
    } else {
      BlockCount<Block, std::uint32_t>(block, job, shared, memory.data()).run();
    }
  }
}

std::unique_ptr<Launcher> simulated_card(std::size_t shared_bytes) {
  return std::make_unique<SimulatedCard>(shared_bytes);
}

}  // namespace queens::tests
