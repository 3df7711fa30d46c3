// One block's work: it takes unit after unit, and walks each one's windows.
//
// Like warp_search.hpp, this runs on a card and on the host. `block.threads(f)` calls f(lane,
// index) for every thread and `block.warps(f)` calls f(warp, index) for every warp; both end in a
// barrier.
#pragma once

#include <cstdint>

#include "queens/cuda/warp_search.hpp"

namespace queens::counting::gpu {

template <class Block, class Entry>
class BlockCount {
 public:
  /// `memory` has the bytes of the job's layout.
  QUEENS_KERNEL BlockCount(Block& block, const Job& job, Shared& shared, Node* memory)
      : block_(block),
        job_(job),
        shared_(shared),
        stacks_(memory),
        tally_(
            reinterpret_cast<Entry*>(memory + (block.size() / kLanes * job.layout.stack_nodes))) {}

  QUEENS_KERNEL void run() {
    block_.threads([&](Lane& /*lane*/, std::uint32_t thread) {
      for (std::uint32_t i = thread; i < job_.layout.entries; i += block_.size()) tally_[i] = 0;
    });
    while (true) {
      block_.threads([&](Lane& lane, std::uint32_t thread) {
        lane.value = lane.lost = lane.found = 0;
        if (thread == 0) shared_.unit = Block::add(&job_.signals->next_unit, 1U);
      });
      const std::uint32_t number = shared_.unit;
      if (number >= job_.unit_count || !count(job_.units[number], job_.results[number])) return;
    }
  }

 private:
  /// False if the host has abandoned the launch.
  QUEENS_KERNEL bool count(const Unit& unit, UnitResult& result) {
    std::uint32_t kept = 0;
    for (std::uint32_t number = unit.first_task; number < unit.end_task; ++number) {
      const Task& task = job_.tasks[number];
      load(task);
      if (shared_.abandoned != 0) return false;
      block_.warps([&](auto& warp, std::uint32_t index) {
        WarpSearch search(warp, job_, shared_, unit.even_columns, tally_,
                          stacks_ + (index * job_.layout.stack_nodes));
        if (!search.run()) Block::add(&result.overflowed, 1U);
      });
      if (task.weight == 0) continue;
      block_.threads([&](Lane& lane, std::uint32_t thread) {
        add_window(unit, task, kept, result, lane, thread);
      });
      kept = task.kept;
    }
    block_.threads([&](Lane& lane, std::uint32_t thread) {
      if (lane.value != 0) Block::add(&result.value, lane.value);
      if (lane.lost != 0) Block::add(&result.lost, lane.lost);
      if (thread == 0) result.done = 1;
    });
    return true;
  }

  QUEENS_KERNEL void load(const Task& task) {
    block_.threads([&](Lane& /*lane*/, std::uint32_t thread) {
      if (thread < kLanes) shared_.task.descents[thread] = task.descents[thread];
      if (thread != 0) return;
      shared_.task.rows = task.rows;
      shared_.task.root_rows = task.root_rows;
      shared_.task.second = task.second;
      shared_.next_seed = 0;
      shared_.abandoned = *static_cast<const volatile std::uint32_t*>(&job_.signals->abandon);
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
    lane.lost += lane.found;
    lane.found = 0;
    for (std::uint32_t term = thread; term < unit.terms; term += block_.size()) {
      Entry& entry = tally_[job_.places[unit.first_term + term]];
      const Entry first = entry & field;
      const Entry second = entry >> bits & field;
      entry &= keep;
      lane.lost -= ((old & 1) != 0 ? 0 : first) + ((old & 2) != 0 ? 0 : second);
      const unsigned long long product = first * second;
      if (product > kLargestProduct) Block::add(&result.overflowed, 1U);
      if (term < unit.end)
        lane.value += product * (task.weight * (term < unit.tied_from ? unit.untied : unit.tied));
    }
  }

  Block& block_;
  const Job& job_;
  Shared& shared_;
  Node* stacks_;
  Entry* tally_;
};

}  // namespace queens::counting::gpu
