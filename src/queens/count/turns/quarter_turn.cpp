// Such a solution is made of rings of four queens, and on an odd board one more on the centre. Know
// a line by its distance from the centre. A ring with a queen at distances a and b then takes all
// four rows and columns at a, all four at b, and all the diagonals at a + b and at a - b. Its
// mirror image takes the very same lines. So we count the ways to pair the distances off with no
// sum or difference used twice, and double that for each ring.
#include <atomic>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "base/bits.hpp"
#include "base/task_queue.hpp"
#include "base/workers.hpp"
#include "queens/count/turns/turns.hpp"

namespace queens::counting::turns {
namespace {

/// Some rings on a board. Bit i of `open` is the ith line out from the centre, counted from 0.
struct Rings {
  Mask open = 0;
  std::uint64_t diagonals = 0;  ///< Those that are taken, by their distance.
};

/// Calls `visit` for each way to add a ring on the outermost open line.
template <class Visit>
void add_ring(int n, const Rings& rings, Visit visit) {
  const int outer = std::bit_width(rings.open) - 1;
  // Line i is i + 1/2 squares from the centre of an even board, and i + 1 from that of an odd one.
  const int first_sum = outer + 1 + (n % 2);
  const Mask others = rings.open ^ bit(outer);
  for (Mask free = others & ~(rings.diagonals >> first_sum); free != 0; free &= free - 1) {
    const int inner = std::countr_zero(free);
    const std::uint64_t sum = std::uint64_t{1} << (first_sum + inner);
    const std::uint64_t difference = std::uint64_t{1} << (outer - inner);
    if ((rings.diagonals & difference) == 0)
      visit(Rings{others ^ bit(inner), rings.diagonals | sum | difference});
  }
}

/// The ways to place the first few rings. Each is a task.
std::vector<Rings> first_rings(int n) {
  constexpr int kRingsLeftToTask = 6;  // Fewer would be over before a thread had started.
  constexpr std::size_t kEnoughTasks = 10'000;
  std::vector<Rings> starts{{.open = low_bits(n / 2)}};
  for (int left = n / 4; left > kRingsLeftToTask && starts.size() < kEnoughTasks; --left) {
    std::vector<Rings> longer;
    for (const Rings& rings : starts)
      add_ring(n, rings, [&](const Rings& more) { longer.push_back(more); });
    starts = std::move(longer);
  }
  return starts;
}

class RingSearch {
 public:
  RingSearch(int n, Budget& budget) : n_(n), budget_(budget) {}

  /// The ways to pair off the open lines.
  std::uint64_t count(const Rings& rings) {
    if (rings.open == 0) return 1;
    if (++nodes_ % Budget::kStepsPerLook == 0) stopped_ = budget_.exhausted();
    if (stopped_) return 0;
    std::uint64_t found = 0;
    add_ring(n_, rings, [&](const Rings& more) { found += count(more); });
    return found;
  }

  [[nodiscard]] bool stopped() const { return stopped_; }
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

 private:
  int n_;
  Budget& budget_;
  std::uint64_t nodes_ = 0;
  bool stopped_ = false;
};

}  // namespace

Result<Count> count_quarter_turn(int n, Budget& budget) {
  const std::vector<Rings> starts = first_rings(n);
  TaskQueue tasks(starts.size(), budget);
  std::atomic<std::uint64_t> pairings = 0;  // 32 lines pair off in under 2^58 ways.
  share_work(tasks.workers(), budget, [&](unsigned /*worker*/) {
    RingSearch search(n, budget);
    while (const auto task = tasks.take()) {
      pairings += search.count(starts[*task]);
      if (!search.stopped()) tasks.finish_one();
    }
    budget.spend(search.nodes());
  });
  return budget.result(tasks.all_finished(), Count{pairings} << (n / 4));
}

}  // namespace queens::counting::turns
