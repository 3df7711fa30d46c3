// The real warp and block. The logic is in block_count.hpp and warp_search.hpp.
#include "queens/cuda/block_count.hpp"
#include "queens/cuda/kernel.hpp"

namespace queens::counting::gpu {
namespace {

constexpr unsigned kAllLanes = 0xffffffff;

struct Instructions {
  QUEENS_KERNEL static std::uint32_t popcount(std::uint32_t set) { return __popc(set); }
  template <class Number>
  QUEENS_KERNEL static Number add(Number* to, Number amount) {
    return atomicAdd(to, amount);
  }
};

struct Warp : Instructions {
  /// Of a set that is not empty.
  QUEENS_KERNEL static std::uint32_t lowest_index(std::uint32_t set) { return __ffs(set) - 1; }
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

struct Block : Instructions {
  QUEENS_KERNEL Block() { warp.lane.lower_lanes = (1U << (threadIdx.x % kLanes)) - 1; }
  QUEENS_KERNEL std::uint32_t size() const { return blockDim.x; }

  template <class Action>
  QUEENS_KERNEL void threads(Action action) {
    action(warp.lane, threadIdx.x);
    __syncthreads();
  }
  template <class Maker>
  QUEENS_KERNEL void warps(Maker make) {
    for (auto search = make(warp, threadIdx.x / kLanes); search.advance();) {
    }
    __syncthreads();
  }

  Warp warp;
};

// The bounds ration the registers. Two of the largest blocks get 40 a thread. Turing runs only 32
// warps at once, so there each thread can have 64.
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ <= 750
#define QUEENS_BOUNDS(Entry) __launch_bounds__(32 * kLanes, 1)
#else
#define QUEENS_BOUNDS(Entry) __launch_bounds__(kMostWarps* kLanes, sizeof(Entry) == 4 ? 2 : 1)
#endif

template <class Entry>
__global__ void QUEENS_BOUNDS(Entry) count_units(const Job job) {
  // Raw words, since shared memory may not have initialisers.
  extern __shared__ unsigned long long narrow_memory[];
  __shared__ unsigned long long shared_memory[(sizeof(Shared) + 7) / 8];
  unsigned long long* const memory =
      sizeof(Entry) == 4 ? narrow_memory
                         : job.scratch + (blockIdx.x * (job.layout.bytes(blockDim.x / kLanes) / 8));
  Block block;
  BlockCount<Block, Entry>(block, job, *reinterpret_cast<Shared*>(shared_memory),
                           reinterpret_cast<Entry*>(memory))
      .run();
}

}  // namespace

const void* kernel_for(bool wide) {
  return wide ? reinterpret_cast<const void*>(count_units<unsigned long long>)
              : reinterpret_cast<const void*>(count_units<std::uint32_t>);
}

int oldest_architecture() {
  constexpr int kCompiled[] = {__CUDA_ARCH_LIST__};  // In ascending order.
  return kCompiled[0] / 10;
}

}  // namespace queens::counting::gpu
