// The real warp and block. The logic is in block_count.hpp and warp_search.hpp.
#include "queens/cuda/block_count.hpp"
#include "queens/cuda/kernel.hpp"

namespace queens::counting::gpu {
namespace {

constexpr unsigned kAllLanes = 0xffffffff;

struct Atomics {
  template <class Number>
  QUEENS_KERNEL static Number add(Number* to, Number amount) {
    return atomicAdd(to, amount);
  }
};

struct Warp : Atomics {
  QUEENS_KERNEL static std::uint32_t popcount(std::uint32_t set) { return __popc(set); }
  QUEENS_KERNEL static std::uint32_t rotate(std::uint32_t set, std::uint32_t by) {
    return __funnelshift_l(set, set, by);
  }

  /// The same value. It stays in a register, where the compiler would work it out at every use.
  template <class Number>
  QUEENS_KERNEL static Number pin(Number number) {
    return __shfl_sync(kAllLanes, number, 0);
  }
  template <class Item>
  QUEENS_KERNEL static Item* pin(Item* pointer) {
    if (!__isShared(pointer)) return pointer;
    return static_cast<Item*>(__cvta_shared_to_generic(
        pin(static_cast<std::uint32_t>(__cvta_generic_to_shared(pointer)))));
  }

  template <class Action>
  QUEENS_KERNEL void each(Action action) {
    action(lane);
  }
  template <class Question>
  QUEENS_KERNEL std::uint32_t ballot(Question question) {
    return __ballot_sync(kAllLanes, question(lane));
  }
  /// Votes don't order memory, so this comes between one lane's write and another's read.
  QUEENS_KERNEL void sync() { __syncwarp(); }

  /// Adds once for the whole warp, and tells every lane what was there.
  QUEENS_KERNEL std::uint32_t take(std::uint32_t* counter, std::uint32_t amount) {
    const std::uint32_t before = lane.lower_lanes == 0 ? atomicAdd(counter, amount) : 0;
    return __shfl_sync(kAllLanes, before, 0);
  }

  Lane lane;
};

struct Block : Atomics {
  QUEENS_KERNEL Block() { warp.lane.lower_lanes = (1U << (threadIdx.x % kLanes)) - 1; }
  QUEENS_KERNEL std::uint32_t size() const { return blockDim.x; }

  template <class Action>
  QUEENS_KERNEL void threads(Action action) {
    action(warp.lane, threadIdx.x);
    __syncthreads();
  }
  template <class Action>
  QUEENS_KERNEL void warps(Action action) {
    action(warp, threadIdx.x / kLanes);
    __syncthreads();
  }

  Warp warp;
};

template <class Entry>
__global__ void count_units(const Job job) {
  // Raw bytes, since shared memory may not have initialisers.
  extern __shared__ uint4 narrow_memory[];
  __shared__ uint4 shared_memory[(sizeof(Shared) + sizeof(uint4) - 1) / sizeof(uint4)];
  Node* const memory =
      sizeof(Entry) == 4
          ? reinterpret_cast<Node*>(narrow_memory)
          : job.scratch + (blockIdx.x * (job.layout.bytes(blockDim.x / kLanes) / sizeof(Node)));
  Block block;
  BlockCount<Block, Entry>(block, job, *reinterpret_cast<Shared*>(shared_memory), memory).run();
}

}  // namespace

const void* kernel_for(bool wide) {
  return wide ? reinterpret_cast<const void*>(count_units<unsigned long long>)
              : reinterpret_cast<const void*>(count_units<std::uint32_t>);
}

}  // namespace queens::counting::gpu
