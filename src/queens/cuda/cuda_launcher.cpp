#include <cuda_runtime_api.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <thread>
#include <utility>

#include "base/digest.hpp"
#include "queens/cuda/kernel.hpp"
#include "queens/cuda/launcher.hpp"

namespace queens::counting::gpu {
namespace {

void check(cudaError_t error, std::string_view doing) {
  if (error == cudaSuccess) return;
  throw CardFailure(fmt::format("it failed while {}: {}", doing, cudaGetErrorString(error)));
}

// Releasing fails only after an earlier failure, which has been thrown already.
using Memory = std::unique_ptr<void, decltype([](void* memory) { cudaFree(memory); })>;
using Stream =
    std::unique_ptr<CUstream_st, decltype([](cudaStream_t stream) { cudaStreamDestroy(stream); })>;

Stream make_stream() {
  cudaStream_t stream = nullptr;
  check(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking), "making a stream");
  return Stream(stream);
}

/// Memory on the card. It grows ahead of need, since freeing waits for every stream.
class Buffer {
 public:
  template <class Item>
  Item* room_for(std::size_t items) {
    if (items * sizeof(Item) > bytes_) {
      void* memory = nullptr;
      memory_.reset();
      bytes_ = 0;
      const std::size_t bytes = (items + (items / 2)) * sizeof(Item);
      check(cudaMalloc(&memory, bytes), "allocating memory");
      memory_.reset(memory);
      bytes_ = bytes;
    }
    return static_cast<Item*>(memory_.get());
  }

  template <class Item>
  Item* copy_of(std::span<const Item> items, cudaStream_t stream) {
    Item* const copy = room_for<Item>(items.size());
    check(cudaMemcpyAsync(copy, items.data(), items.size_bytes(), cudaMemcpyHostToDevice, stream),
          "taking its work");
    return copy;
  }

 private:
  Memory memory_;
  std::size_t bytes_ = 0;
};

class CudaLauncher final : public Launcher {
 public:
  explicit CudaLauncher(Card card) : card_(std::move(card)) {
    check(cudaSetDevice(card_.number), "starting");
    check(cudaGetDeviceProperties(&properties_, card_.number), "describing itself");
    cudaFuncAttributes kernel{};
    check(cudaFuncGetAttributes(&kernel, kernel_for(false)), "loading the kernel");
    most_shared_ = properties_.sharedMemPerBlockOptin - kernel.sharedSizeBytes;
    check(cudaFuncSetAttribute(kernel_for(false), cudaFuncAttributeMaxDynamicSharedMemorySize,
                               static_cast<int>(most_shared_)),
          "reserving shared memory");
    stream_ = make_stream();
    side_stream_ = make_stream();
  }

  [[nodiscard]] std::string name() const override { return card_.name; }

  /// The smallest blocks that keep nearly as many warps running as any. A larger block shares its
  /// tally among more warps, but has more of them waiting at the end of each half.
  Shape shape_for(const Layout& layout) override {
    const auto multiprocessors = static_cast<std::size_t>(properties_.multiProcessorCount);
    if (layout.wide) return {8, 2 * multiprocessors};
    Shape best;
    for (const unsigned warps : {2, 4, 8, 12, 16, 20, kMostWarps}) {
      if (layout.bytes(warps) > most_shared_) break;
      int each = 0;
      check(cudaOccupancyMaxActiveBlocksPerMultiprocessor(
                &each, kernel_for(false), static_cast<int>(warps * kLanes), layout.bytes(warps)),
            "sizing a launch");
      const Shape shape{warps, each * multiprocessors};
      if (8 * shape.warps * shape.blocks > 9 * best.warps * best.blocks) best = shape;
    }
    return best;
  }

  std::optional<std::vector<UnitResult>> launch(const Work& work, Budget& budget) override {
    Job job = work.job;
    const Shape shape = shape_for(job.layout);
    const auto blocks = static_cast<unsigned>(std::min(shape.blocks, work.units.size()));
    const std::size_t bytes = job.layout.bytes(shape.warps);
    std::vector<UnitResult> results(work.units.size());
    const Signals signals;
    job.units = units_.copy_of(work.units, stream_.get());
    job.tasks = tasks_.copy_of(work.tasks, stream_.get());
    job.ranks = ranks_.copy_of(work.ranks, stream_.get());
    job.places = places_.copy_of(work.places, stream_.get());
    job.results = results_.copy_of(std::span<const UnitResult>(results), stream_.get());
    job.signals = signals_.copy_of(std::span(&signals, 1), stream_.get());
    if (job.layout.wide) job.scratch = scratch_.room_for<unsigned long long>(blocks * bytes / 8);
    check(cudaStreamSynchronize(stream_.get()), "taking its work");

    std::array<void*, 1> arguments{&job};
    check(
        cudaLaunchKernel(kernel_for(job.layout.wide), {blocks, 1, 1}, {shape.warps * kLanes, 1, 1},
                         arguments.data(), job.layout.wide ? 0 : bytes, stream_.get()),
        "launching the kernel");
    if (!wait(job.signals, budget)) return std::nullopt;
    check(cudaMemcpyAsync(results.data(), job.results, std::span(results).size_bytes(),
                          cudaMemcpyDeviceToHost, stream_.get()),
          "giving its results");
    check(cudaStreamSynchronize(stream_.get()), "giving its results");
    return results;
  }

 private:
  /// Sleeps between looks, so that a card needs only a sliver of a core.
  bool wait(Signals* signals, Budget& budget) {
    cudaError_t state = cudaErrorNotReady;
    while ((state = cudaStreamQuery(stream_.get())) == cudaErrorNotReady && !budget.exhausted()) {
      std::this_thread::sleep_for(std::chrono::microseconds(300));
    }
    if (state != cudaErrorNotReady) {
      check(state, "counting");
      return true;
    }
    const std::uint32_t yes = 1;
    check(cudaMemcpyAsync(&signals->abandon, &yes, sizeof yes, cudaMemcpyHostToDevice,
                          side_stream_.get()),
          "stopping");
    check(cudaStreamSynchronize(side_stream_.get()), "stopping");
    check(cudaStreamSynchronize(stream_.get()), "stopping");
    return false;
  }

  Card card_;
  cudaDeviceProp properties_{};
  std::size_t most_shared_ = 0;
  Stream stream_;
  Stream side_stream_;
  Buffer units_;
  Buffer tasks_;
  Buffer ranks_;
  Buffer places_;
  Buffer results_;
  Buffer signals_;
  Buffer scratch_;
};

/// Adds the card to the survey. Its description needs no context, which would take the card's
/// memory, or the whole card if it serves one process at a time.
void examine(int number, Survey& survey) {
  cudaDeviceProp properties{};
  check(cudaGetDeviceProperties(&properties, number), "describing itself");
  const std::string name = static_cast<const char*>(properties.name);
  if ((10 * properties.major) + properties.minor < oldest_architecture()) {
    throw CardFailure(fmt::format("the {} has compute capability {}.{}, and this build needs {}.{}",
                                  name, properties.major, properties.minor,
                                  oldest_architecture() / 10, oldest_architecture() % 10));
  }
  survey.cards.push_back(
      {number, name,
       fmt::format("compute capability {}.{}, {} multiprocessors, {} GiB", properties.major,
                   properties.minor, properties.multiProcessorCount,
                   properties.totalGlobalMem >> 30)});
  const std::string_view uuid(static_cast<const char*>(properties.uuid.bytes), sizeof(cudaUUID_t));
  survey.serials.push_back(Digest().add(uuid).value());
}

Survey without_a_fit_driver() {
  int version = 0;
  if (cudaDriverGetVersion(&version) != cudaSuccess || version == 0)
    return {.trouble = "there is no NVIDIA driver"};
  return {.trouble = fmt::format("the NVIDIA driver is for CUDA {}.{}, and this build needs {}",
                                 version / 1000, version % 1000 / 10, CUDART_VERSION / 1000),
          .is_surprising = true};
}

}  // namespace

Survey find_cards() {
  int count = 0;
  const cudaError_t error = cudaGetDeviceCount(&count);
  if (error == cudaErrorInsufficientDriver) return without_a_fit_driver();
  if (error == cudaErrorNoDevice || (error == cudaSuccess && count == 0))
    return {.trouble = cudaGetErrorString(cudaErrorNoDevice)};
  if (error != cudaSuccess) return {.trouble = cudaGetErrorString(error), .is_surprising = true};
  Survey survey;
  for (int number = 0; number < count; ++number) {
    try {
      examine(number, survey);
    } catch (const CardFailure& failure) {
      survey.trouble += fmt::format("{}GPU {} is left out, since {}",
                                    survey.is_surprising ? "; " : "", number, failure.what());
      survey.is_surprising = true;
    }
  }
  return survey;
}

std::unique_ptr<Launcher> open_card(const Card& card) {
  return std::make_unique<CudaLauncher>(card);
}

}  // namespace queens::counting::gpu
