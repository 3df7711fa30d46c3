// One block's work: it takes unit after unit, and walks each one's windows.
//
// Like warp_search.hpp, this runs on a card and on the host. `block.threads(f)` calls f(lane,
// index) for every thread. `block.warps(f)` has every warp make a search by f(warp, index), and
// advance it to its end. Both end in a barrier.
#pragma once

#include <cstdint>

#include "queens/cuda/warp_search.hpp"

namespace queens::counting::gpu {

template <class Block, class Entry>
class BlockCount {
 public:
  /// `memory` has the bytes of the job's layout.
  QUEENS_KERNEL BlockCount(Block& block, const Job& job, Shared& shared, Entry* memory)
      : block_(block), job_(job), shared_(shared), tally_(memory) {}

  QUEENS_KERNEL void run() {
    clear_tally();
    while (true) {
      block_.threads([&](Lane& lane, std::uint32_t thread) {
        lane.value = lane.lost = lane.found = 0;
        if (thread != 0) return;
        shared_.unit = Block::add(&job_.signals->next_unit, 1U);
        shared_.full_stacks = shared_.lost = 0;
      });
      const std::uint32_t number = shared_.unit;
      if (number >= job_.unit_count || !count(job_.units[number], job_.results[number])) return;
    }
  }

 private:
  QUEENS_KERNEL void clear_tally() {
    block_.threads([&](Lane& /*lane*/, std::uint32_t thread) {
      for (std::uint32_t i = thread; i < job_.layout.entries; i += block_.size()) tally_[i] = 0;
    });
  }

  /// False if the host has abandoned the launch. A unit is left at its first overflow.
  QUEENS_KERNEL bool count(const Unit& unit, UnitResult& result) {
    load(job_.ranks[unit.ranks]);
    std::uint32_t kept = 0;
    bool overflowed = false;
    for (std::uint32_t number = unit.first_task; number < unit.end_task && !overflowed; ++number) {
      const Task& task = job_.tasks[number];
      load(task);
      if (shared_.abandoned != 0) return false;
      block_.warps([&](auto& warp, std::uint32_t index) {
        auto* const stacks = reinterpret_cast<Parked*>(tally_ + job_.layout.entries);
        return WarpSearch(warp, job_, shared_, unit.even_columns, tally_,
                          stacks + (index * job_.layout.stack_nodes));
      });
      overflowed = shared_.full_stacks != 0;
      if (overflowed || task.weight == 0) continue;
      block_.threads([&](Lane& lane, std::uint32_t thread) {
        add_window(unit, task, kept, result, lane, thread);
      });
      overflowed = shared_.lost != 0;
      kept = task.kept;
    }
    if (overflowed) clear_tally();
    block_.threads([&](Lane& lane, std::uint32_t thread) {
      if (lane.value != 0) Block::add(&result.value, lane.value);
      if (lane.lost != 0) Block::add(&result.lost, lane.lost);
      if (thread == 0 && overflowed) Block::add(&result.overflowed, 1U);
      if (thread == 0) result.done = 1;
    });
    return true;
  }

  QUEENS_KERNEL void load(const Ranks& ranks) {
    block_.threads([&](Lane& /*lane*/, std::uint32_t thread) {
      for (std::uint32_t i = thread; i < ranks.by_low_byte.size(); i += block_.size()) {
        shared_.ranks.by_high_byte[i] = ranks.by_high_byte[i];
        shared_.ranks.by_low_byte[i] = ranks.by_low_byte[i];
      }
    });
  }

  QUEENS_KERNEL void load(const Task& task) {
    block_.threads([&](Lane& /*lane*/, std::uint32_t thread) {
      if (thread < kLanes) shared_.task.descents[thread] = task.descents[thread];
      if (thread != 0) return;
      shared_.task.rows = task.rows;
      shared_.task.second = task.second;
      shared_.seeds = seeds_for(task, Block::popcount(job_.odd_columns), block_.size() / kLanes);
      shared_.next_seed = 0;
      shared_.abandoned = is_abandoned(job_) ? 1 : 0;
    });
  }

  /// Multiplies the two tallies, and clears those that the next window does not keep. A field that
  /// overflows loses more than its neighbour gains, so the new ones then fall short of `found`.
  QUEENS_KERNEL void add_window(const Unit& unit, const Task& task, std::uint32_t old,
                                UnitResult& result, Lane& lane, std::uint32_t thread) const {
    // With 2^14 terms, 2^5 windows and weights up to 2^3, the value then fits 64 bits.
    constexpr unsigned long long kLargestProduct = 1ULL << 40;
    const std::uint32_t bits = job_.layout.field_bits;
    const Entry field = (Entry{1} << bits) - 1;
    const Entry keep =
        ((task.kept & 1) != 0 ? field : 0) | ((task.kept & 2) != 0 ? field << bits : 0);
    unsigned long long lost = lane.found;
    lane.found = 0;
    for (std::uint32_t term = thread; term < unit.terms; term += block_.size()) {
      Entry& entry = tally_[job_.places[unit.first_term + term]];
      const Entry first = entry & field;
      const Entry second = entry >> bits & field;
      entry &= keep;
      lost -= ((old & 1) != 0 ? 0 : first) + ((old & 2) != 0 ? 0 : second);
      const unsigned long long product = first * second;
      if (product > kLargestProduct) Block::add(&result.overflowed, 1U);
      if (term < unit.end)
        lane.value += product * (task.weight * (term < unit.tied_from ? unit.untied : unit.tied));
    }
    // Shared memory adds only 32 bits quickly. Those give the early warning, and all 64 the proof.
    Block::add(&shared_.lost, static_cast<std::uint32_t>(lost));
    lane.lost += lost;
  }

  Block& block_;
  const Job& job_;
  Shared& shared_;
  Entry* tally_;
};

}  // namespace queens::counting::gpu
