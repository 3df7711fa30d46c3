// A half turn keeps a square's colour, so these solutions split by colour as all others do. Choose
// the folded rows that the black queens take, list each colour's placements, and count the pairs of
// them that share the folded columns out between them. On an odd board a queen stands on the
// centre, and her lines are left out.
#include "queens/count/turns/half_turn.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "base/task_queue.hpp"
#include "base/workers.hpp"
#include "queens/count/turns/folded_half.hpp"

namespace queens::counting::turns {
namespace {

class HalfTurnCounter {
 public:
  explicit HalfTurnCounter(int n)
      : n_(n),
        all_(low_bits(n / 2)),
        black_(n, Colour::black),
        white_(n, Colour::white),
        tally_(std::size_t{all_} + 1) {}

  /// The solutions whose black queens take exactly these folded rows.
  std::uint64_t count(Mask black_rows) {
    const Mask white_rows = all_ ^ black_rows;
    if (!fills_even_columns(black_rows, white_rows)) return 0;
    return count_pairs(black_.placements(black_rows), white_.placements(white_rows)) *
           black_.weight(black_rows) * white_.weight(white_rows);
  }

  [[nodiscard]] std::uint64_t nodes() const { return black_.nodes() + white_.nodes(); }

 private:
  /// On an odd board, folding keeps a column even or odd. The even ones go to the black queens in
  /// even rows and the white queens in odd rows, so there must be just enough of those.
  [[nodiscard]] bool fills_even_columns(Mask black_rows, Mask white_rows) const {
    constexpr Mask kEven = 0x55555555;
    return n_ % 2 == 0 || std::popcount((black_rows & kEven) | (white_rows & ~kEven)) ==
                              std::popcount(all_ & kEven);
  }

  /// The pairs, one from each list, that take every column between them.
  std::uint64_t count_pairs(std::span<const Mask> few, std::span<const Mask> many) {
    if (few.size() > many.size()) std::swap(few, many);
    if (few.empty()) return 0;
    for (const Mask columns : few) ++tally_[columns];
    std::uint64_t pairs = 0;
    for (const Mask columns : many) pairs += tally_[all_ ^ columns];
    std::ranges::fill(tally_, 0);
    return pairs;
  }

  int n_;
  Mask all_;  // The folded rows, or columns.
  FoldedHalf black_;
  FoldedHalf white_;
  std::vector<std::uint32_t> tally_;  // By set of columns. No list has anywhere near 2^32 entries.
};

}  // namespace

Result<Count> count_half_turn(int n, Budget& budget) {
  // A mirror swaps the colours of an even board. So there the row with the highest bit may as well
  // be white, and each solution counts twice.
  const bool mirrored = n % 2 == 0;
  const int free_rows = (n / 2) - (mirrored ? 1 : 0);
  // A task is the sets of black rows that differ only in the rows that are filled last, since they
  // share most of their lists.
  const int last_rows = std::min(free_rows, 6);

  TaskQueue tasks(bit(free_rows - last_rows), budget);
  std::atomic<std::uint64_t> total = 0;  // At most 16! * 2^16, which is under 2^61.
  share_work(tasks.workers(), budget, [&](unsigned /*worker*/) {
    HalfTurnCounter counter(n);
    while (const auto task = tasks.take()) {
      Mask last = 0;
      for (; last < bit(last_rows) && !budget.exhausted(); ++last)
        total += counter.count(*task << last_rows | last);
      if (last == bit(last_rows)) tasks.finish_one();
    }
    budget.spend(counter.nodes());
  });
  return budget.result(tasks.all_finished(), Count{total} * (mirrored ? 2 : 1));
}

}  // namespace queens::counting::turns
