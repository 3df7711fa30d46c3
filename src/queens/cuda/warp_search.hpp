// One warp's share of the search of a half.
//
// Each lane works on one node. A lane that has both a child and more squares to try puts the parent
// on the warp's stack, and a lane with neither takes from it, so nearly all are always busy.
// Ballots tell each lane its place on the stack.
//
// This source runs on a card, and on the host in tests. `warp.each(f)` calls f for every lane, and
// `warp.ballot(f)` collects what f returns. Everything outside those is the same for all lanes.
#pragma once

#include <cstdint>

#include "queens/cuda/job.hpp"

#ifdef __CUDACC__
#define QUEENS_KERNEL __device__ __forceinline__
#else
#define QUEENS_KERNEL inline
#endif

namespace queens::counting::gpu {

/// What each thread keeps for itself.
struct Lane {
  std::uint32_t lower_lanes = 0;  ///< A bit for each lane before this one.
  Node node;
  Node child;
  std::uint32_t found = 0;  ///< Placements, since the last window.
  unsigned long long value = 0;
  unsigned long long lost = 0;
};

/// What a block's threads share, beside the stacks and the tally.
struct Shared {
  Task task;
  std::uint32_t unit;
  std::uint32_t next_seed;
  std::uint32_t abandoned;
};

inline constexpr std::uint32_t kSquares = 0xffff0000;
inline constexpr std::uint32_t kDepth = 0xff;

inline constexpr std::uint32_t kRowStep = sizeof(Descent);  // So that the depth is an offset.

template <class Warp, class Entry>
class WarpSearch {
 public:
  QUEENS_KERNEL WarpSearch(Warp& warp, const Job& job, Shared& shared, std::uint32_t even_columns,
                           Entry* tally, Node* stack)
      : warp_(warp),
        shared_(shared),
        descents_(Warp::pin(reinterpret_cast<char*>(shared.task.descents.data()))),
        tally_(Warp::pin(tally)),
        stack_(Warp::pin(stack)),
        roomy_(Warp::pin(job.layout.stack_nodes - kLanes)),
        last_(Warp::pin(kRowStep * (shared.task.rows - 1))),
        increment_(Warp::pin(Entry{1} << (shared.task.second != 0 ? job.layout.field_bits : 0))),
        // What the second half leaves open is the first's, which has whatever it does not leave.
        flip_(Warp::pin(shared.task.second != 0 ? 0 : job.odd_columns << 16)),
        own_columns_((shared.task.second != 0 ? job.even_columns ^ even_columns : even_columns)
                     << 16),
        odd_columns_(job.odd_columns << 16) {
    // A seed places the first few queens, but leaves two rows: see step().
    const std::uint32_t roots = shared.task.root_rows;
    for (; seed_rows_ < 4 && seed_rows_ < roots && seed_rows_ + 2 < shared.task.rows; ++seed_rows_)
      seeds_ *= roots - seed_rows_;
  }

  /// False if the stack might have overflowed.
  QUEENS_KERNEL bool run() {
    if (shared_.task.rows < 2) return count_lone_queen();
    warp_.each([](Lane& lane) { lane.node.untried = 0; });
    while (true) {
      const std::uint32_t idle = warp_.ballot([](Lane& lane) { return lane.node.untried == 0; });
      const std::uint32_t wanted = Warp::popcount(idle);
      // One unsigned comparison asks whether there are enough nodes, and then room for a push.
      if (top_ - wanted <= roomy_) {
        top_ -= wanted;
        pop(idle);
      } else {
        while (top_ < wanted && top_ <= roomy_ && more_seeds_) push_seeds();
        if (top_ == 0 && wanted == kLanes) return true;
        const std::uint32_t available = top_ < wanted ? top_ : wanted;
        top_ -= available;
        if (top_ > roomy_ || (available < wanted && more_seeds_)) return false;
        pop(warp_.ballot([&](Lane& lane) {
          return lane.node.untried == 0 && Warp::popcount(idle & lane.lower_lanes) < available;
        }));
      }
      warp_.each([&](Lane& lane) { step(lane); });
      push([](Lane& lane) { return lane.child.untried != 0 && lane.node.untried != 0; },
           &Lane::node);
      warp_.each([](Lane& lane) {
        if (lane.child.untried != 0) lane.node = lane.child;
      });
    }
  }

 private:
  static constexpr std::uint32_t kSeedsAtOnce = 16;

  QUEENS_KERNEL static std::uint32_t lowest(std::uint32_t set) { return set & (0 - set); }

  /// The node after a queen on the square `queen`. A turn uses only its lowest five bits.
  [[nodiscard]] QUEENS_KERNEL Node descend(const Node& node, std::uint32_t queen) const {
    const Descent descent = *reinterpret_cast<const Descent*>(descents_ + (node.open & kDepth));
    Node child{Warp::rotate(node.falling | queen, descent),
               Warp::rotate(node.rising | queen, descent >> 8),
               ((node.open ^ queen) | (descent & kSquares)) + kRowStep};
    child.untried = child.open & kSquares & ~(child.falling | child.rising);
    return child;
  }

  QUEENS_KERNEL void tally(Lane& lane, std::uint32_t open) const {
    Warp::add(&tally_[(open ^ flip_) >> 17], increment_);
    ++lane.found;
  }

  /// Makes the lane's next child. Nearly half of all nodes are in the last row, so a child there
  /// takes its first square at once. A half of two rows or more ends in the odd columns.
  QUEENS_KERNEL void step(Lane& lane) const {
    const std::uint32_t queen = lowest(lane.node.untried);
    lane.node.untried ^= queen;
    Node& child = lane.child = descend(lane.node, queen);
    const std::uint32_t depth = child.open & kDepth;
    if (queen == 0 || depth > last_) child.untried = 0;
    const std::uint32_t last_queen = depth == last_ ? lowest(child.untried) : 0;
    child.untried ^= last_queen;
    if ((depth > last_ ? queen : last_queen) != 0) tally(lane, child.open ^ last_queen);
  }

  /// Gives these lanes the nodes from `top_` up. Any of them that is not idle would lose its own.
  QUEENS_KERNEL void pop(std::uint32_t taking) {
    warp_.sync();
    warp_.each([&](Lane& lane) {
      if ((taking & (lane.lower_lanes + 1)) != 0)
        lane.node = stack_[top_ + Warp::popcount(taking & lane.lower_lanes)];
    });
    warp_.sync();
  }

  /// There must be room for one from every lane.
  template <class Wants>
  QUEENS_KERNEL void push(Wants wants, Node Lane::* which) {
    const std::uint32_t pushing = warp_.ballot(wants);
    warp_.each([&](Lane& lane) {
      if (wants(lane)) stack_[top_ + Warp::popcount(pushing & lane.lower_lanes)] = lane.*which;
    });
    top_ += Warp::popcount(pushing);
  }

  /// The digits of a seed's number choose among the open columns, row by row.
  [[nodiscard]] QUEENS_KERNEL Node seed(std::uint32_t number) const {
    Node node{0, 0, own_columns_, own_columns_};
    for (std::uint32_t row = 0; row < seed_rows_; ++row) {
      const std::uint32_t choices = shared_.task.root_rows - row;
      std::uint32_t columns = node.open & kSquares;
      for (std::uint32_t skipped = number % choices; skipped > 0; --skipped) columns &= columns - 1;
      number /= choices;
      if ((lowest(columns) & node.untried) == 0) return {};
      node = descend(node, lowest(columns));
    }
    return node;
  }

  QUEENS_KERNEL void push_seeds() {
    const std::uint32_t first = warp_.take(&shared_.next_seed, kSeedsAtOnce);
    more_seeds_ = first + kSeedsAtOnce < seeds_;
    warp_.each([&](Lane& lane) {
      const std::uint32_t own = Warp::popcount(lane.lower_lanes);
      lane.child = own < kSeedsAtOnce && first + own < seeds_ ? seed(first + own) : Node{};
    });
    push([](Lane& lane) { return lane.child.untried != 0; }, &Lane::child);
  }

  /// A half with no queen, or with one, which is then in an even column.
  QUEENS_KERNEL bool count_lone_queen() {
    if (warp_.take(&shared_.next_seed, 1) > 0) return true;
    warp_.each([&](Lane& lane) {
      if (lane.lower_lanes == 0) tally(lane, odd_columns_);
    });
    return true;
  }

  Warp& warp_;
  Shared& shared_;
  const char* descents_;
  Entry* tally_;
  Node* stack_;
  std::uint32_t roomy_;  // The most nodes that leave room for a push.
  std::uint32_t last_;   // The last row, as in a node.
  Entry increment_;
  std::uint32_t flip_;
  std::uint32_t own_columns_;
  std::uint32_t odd_columns_;
  std::uint32_t seed_rows_ = 0;
  std::uint32_t seeds_ = 1;
  bool more_seeds_ = true;
  std::uint32_t top_ = 0;
};

}  // namespace queens::counting::gpu
