// One warp's share of the search of a half.
//
// Each lane works on one node. A lane that has both a child and more squares to try puts the parent
// on the warp's stack, and a lane with neither takes from it, so nearly all are always busy.
// Ballots tell each lane its place on the stack. When the stack runs low, the warp takes some of
// the block's seeds.
//
// This source runs on a card, and on the host in tests. `warp.each(f)` calls f for every lane, and
// `warp.ballot(f)` collects what f returns. Everything outside those is the same for all lanes.
#pragma once

#include <cstdint>

#include "queens/cuda/job.hpp"
#include "queens/cuda/seeds.hpp"

#ifdef __CUDACC__
#define QUEENS_KERNEL __device__ __forceinline__
#else
#define QUEENS_KERNEL inline
#endif

namespace queens::counting::gpu {

/// A partial placement. The present row's squares are the top 16 bits of every word: the diagonals
/// are rotated to line up with them.
struct Node {
  std::uint32_t falling = 0;
  std::uint32_t rising = 0;
  std::uint32_t open = 0;     ///< The open columns; and in the lowest byte, 4 times the depth.
  std::uint32_t untried = 0;  ///< The row's free squares that have not been tried.
};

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
  Ranks ranks;
  Seeds seeds;
  std::uint32_t next_seed;
  std::uint32_t unit;
  std::uint32_t abandoned;
  std::uint32_t full_stacks;  ///< In this unit, as is the next.
  std::uint32_t lost;         ///< The low bits of the lanes' sum.
};

QUEENS_KERNEL bool is_abandoned(const Job& job) {
  return *static_cast<const volatile std::uint32_t*>(&job.signals->abandon) != 0;
}

inline constexpr std::uint32_t kSquares = 0xffff0000;
inline constexpr std::uint32_t kDepth = 0xff;
inline constexpr std::uint32_t kRowStep = sizeof(Descent);  // So that the depth is an offset.

template <class Warp, class Entry>
class WarpSearch {
 public:
  QUEENS_KERNEL WarpSearch(Warp& warp, const Job& job, Shared& shared, std::uint32_t even_columns,
                           Entry* tally, Parked* stack)
      : warp_(warp),
        job_(job),
        shared_(*warp.pin(&shared)),
        tally_(warp.pin(tally)),
        stack_(warp.pin(stack)),
        roomy_(warp.pin(job.layout.stack_nodes - kLanes)),
        last_(warp.pin(kRowStep * (shared.task.rows - 1))),
        increment_(warp.pin(Entry{1} << (shared.task.second != 0 ? job.layout.field_bits : 0))),
        // What the second half leaves open is the first's, which has whatever it does not leave.
        flip_(warp.pin(shared.task.second != 0 ? 0 : job.odd_columns << 16)),
        own_columns_((shared.task.second != 0 ? job.even_columns ^ even_columns : even_columns)
                     << 16) {
    warp_.each([](Lane& lane) { lane.node.untried = 0; });
    if (shared.task.rows < 2) count_lone_queen();
  }

  /// Each lane that has a node tries one square. False once this warp's share is done, or given up.
  QUEENS_KERNEL bool advance() {
    const std::uint32_t idle = warp_.ballot([](Lane& lane) { return lane.node.untried == 0; });
    const std::uint32_t wanted = Warp::popcount(idle);
    // One unsigned comparison asks whether there are enough nodes, and then room for a push.
    if (top_ - wanted <= roomy_) {
      top_ -= wanted;
      pop(idle);
    } else if (!refill(idle)) {
      return false;
    }
    warp_.each([&](Lane& lane) { step(lane); });
    push([](Lane& lane) { return lane.child.untried != 0 && lane.node.untried != 0; }, &Lane::node);
    warp_.each([](Lane& lane) {
      if (lane.child.untried != 0) lane.node = lane.child;
    });
    return true;
  }

 private:
  QUEENS_KERNEL static std::uint32_t lowest(std::uint32_t set) { return set & (0 - set); }

  /// The node after a queen on the square `queen`. A turn uses only its lowest five bits.
  [[nodiscard]] QUEENS_KERNEL Node descend(const Node& node, std::uint32_t queen) const {
    const auto* const descents = reinterpret_cast<const char*>(shared_.task.descents.data());
    const Descent descent = *reinterpret_cast<const Descent*>(descents + (node.open & kDepth));
    Node child{Warp::rotate(node.falling | queen, descent),
               Warp::rotate(node.rising | queen, descent >> 8),
               ((node.open ^ queen) | (descent & kSquares)) + kRowStep};
    child.untried = child.open & kSquares & ~(child.falling | child.rising);
    return child;
  }

  QUEENS_KERNEL void tally(Lane& lane, std::uint32_t open) const {
    const std::uint32_t set = open ^ flip_;
    const Ranks& ranks = shared_.ranks;
    Warp::add(&tally_[ranks.by_high_byte[set >> 24] + ranks.by_low_byte[set >> 16 & 0xff]],
              increment_);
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

  /// Squares are tried from the lowest up, so the next one tells which are left.
  QUEENS_KERNEL static Parked park(const Node& node) {
    return {node.falling, node.rising, node.open | Warp::lowest_index(node.untried) << 8};
  }

  QUEENS_KERNEL static Node resume(Parked parked) {
    const std::uint32_t from_next = ~0U << (parked.open >> 8 & 31);
    return {parked.falling, parked.rising, parked.open & (kSquares | kDepth),
            parked.open & from_next & ~(parked.falling | parked.rising)};
  }

  /// Gives these lanes the nodes from `top_` up. Any of them that is not idle would lose its own.
  QUEENS_KERNEL void pop(std::uint32_t taking) {
    warp_.sync();
    warp_.each([&](Lane& lane) {
      if ((taking & (lane.lower_lanes + 1)) != 0)
        lane.node = resume(stack_[top_ + Warp::popcount(taking & lane.lower_lanes)]);
    });
    warp_.sync();
  }

  /// There must be room for one from every lane.
  template <class Wants>
  QUEENS_KERNEL void push(Wants wants, Node Lane::* which) {
    const std::uint32_t pushing = warp_.ballot(wants);
    warp_.each([&](Lane& lane) {
      if (wants(lane))
        stack_[top_ + Warp::popcount(pushing & lane.lower_lanes)] = park(lane.*which);
    });
    top_ += Warp::popcount(pushing);
  }

  /// For a stack that is nearly empty or nearly full: gives the idle lanes what nodes it can.
  QUEENS_KERNEL bool refill(std::uint32_t idle) {
    const std::uint32_t wanted = Warp::popcount(idle);
    while (top_ < wanted && top_ <= roomy_ && more_seeds_) push_seeds();
    if (top_ == 0 && wanted == kLanes) return false;
    const std::uint32_t available = top_ < wanted ? top_ : wanted;
    top_ -= available;
    if (top_ > roomy_ || (available < wanted && more_seeds_)) {
      warp_.take(&shared_.full_stacks, 1);
      warp_.take(&shared_.next_seed, shared_.seeds.count);  // So the other warps stop too.
      return false;
    }
    pop(warp_.ballot([&](Lane& lane) {
      return lane.node.untried == 0 && Warp::popcount(idle & lane.lower_lanes) < available;
    }));
    return true;
  }

  /// The digits of a seed's number choose among the open columns, row by row.
  [[nodiscard]] QUEENS_KERNEL Node seed(std::uint32_t number) const {
    Node node{0, 0, own_columns_, own_columns_};
    for (std::uint32_t row = 0; row < shared_.seeds.rows; ++row) {
      std::uint32_t columns = node.open & kSquares;
      const std::uint32_t choices = Warp::popcount(columns);
      for (std::uint32_t skipped = number % choices; skipped > 0; --skipped) columns &= columns - 1;
      number /= choices;
      if ((lowest(columns) & node.untried) == 0) return {};
      node = descend(node, lowest(columns));
    }
    return node;
  }

  QUEENS_KERNEL void push_seeds() {
    const std::uint32_t at_once = shared_.seeds.at_once;
    const std::uint32_t first = warp_.take(&shared_.next_seed, at_once);
    more_seeds_ = warp_.ballot([&](Lane& /*lane*/) { return is_abandoned(job_); }) == 0 &&
                  first + at_once < shared_.seeds.count;
    warp_.each([&](Lane& lane) {
      const std::uint32_t own = Warp::popcount(lane.lower_lanes);
      lane.child = own < at_once && first + own < shared_.seeds.count ? seed(first + own) : Node{};
    });
    push([](Lane& lane) { return lane.child.untried != 0; }, &Lane::child);
  }

  /// A half with no queen, or with one, which is then in an even column.
  QUEENS_KERNEL void count_lone_queen() {
    more_seeds_ = false;
    if (warp_.take(&shared_.next_seed, 1) > 0) return;
    warp_.each([&](Lane& lane) {
      if (lane.lower_lanes == 0) tally(lane, job_.odd_columns << 16);
    });
  }

  Warp& warp_;
  const Job& job_;
  Shared& shared_;
  Entry* tally_;
  Parked* stack_;
  std::uint32_t roomy_;  // The most nodes that leave room for a push.
  std::uint32_t last_;   // The last row, as in a node.
  Entry increment_;
  std::uint32_t flip_;
  std::uint32_t own_columns_;
  bool more_seeds_ = true;
  std::uint32_t top_ = 0;
};

}  // namespace queens::counting::gpu
