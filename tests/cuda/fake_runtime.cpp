#include "tests/cuda/fake_runtime.hpp"

#include <cuda_occupancy.h>
#include <cuda_runtime_api.h>

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <optional>
#include <string_view>

#include "queens/cuda/kernel.hpp"
#include "tests/support/simulated_gpu.hpp"

using queens::counting::gpu::Job;
using queens::tests::fake_cuda;

/// A kernel waits in its stream until somebody looks.
struct CUstream_st {  // NOLINT(readability-identifier-naming)
  std::optional<Job> job;
  unsigned blocks = 0;
  unsigned warps = 0;
  std::size_t shared_bytes = 0;
};

queens::tests::FakeCuda& queens::tests::fake_cuda() {
  static FakeCuda fake;
  return fake;
}

const void* queens::counting::gpu::kernel_for(bool wide) { return wide ? "wide" : "narrow"; }
int queens::counting::gpu::oldest_architecture() { return 75; }

namespace {

constexpr std::size_t kStaticSharedBytes = (sizeof(queens::counting::gpu::Shared) + 7) / 8 * 8;

thread_local int current_card = 0;

cudaDeviceProp properties_of(int number) {
  const queens::tests::FakeCard card = fake_cuda().cards.at(number);
  cudaDeviceProp properties{};
  std::string_view("Fake").copy(static_cast<char*>(properties.name), 4);
  properties.uuid.bytes[0] = static_cast<char>(number);
  properties.major = card.major;
  properties.minor = card.minor;
  properties.multiProcessorCount = 1;
  properties.warpSize = 32;
  properties.maxThreadsPerBlock = 1024;
  properties.maxThreadsPerMultiProcessor = 32 * card.warps;
  properties.regsPerBlock = properties.regsPerMultiprocessor = 1 << 16;
  properties.sharedMemPerMultiprocessor = card.shared_bytes;
  properties.reservedSharedMemPerBlock = card.major >= 8 ? 1024 : 0;
  properties.sharedMemPerBlockOptin = card.shared_bytes - properties.reservedSharedMemPerBlock;
  properties.sharedMemPerBlock = std::min<std::size_t>(properties.sharedMemPerBlockOptin, 48 << 10);
  return properties;
}

cudaError_t call(auto effect) {
  if (fake_cuda().calls++ == fake_cuda().failing_call) return cudaErrorECCUncorrectable;
  effect();
  return cudaSuccess;
}

void finish(cudaStream_t stream) {
  if (stream->job)
    queens::tests::simulate(*stream->job, stream->blocks, stream->warps, stream->shared_bytes);
  stream->job.reset();
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name,readability-non-const-parameter)
const char* cudaGetErrorString(cudaError_t /*error*/) { return "a fault"; }
cudaError_t cudaDriverGetVersion(int* version) {
  return call([&] { *version = fake_cuda().driver_version; });
}

cudaError_t cudaGetDeviceCount(int* count) {
  if (fake_cuda().driver_version < CUDART_VERSION) return cudaErrorInsufficientDriver;
  return call([&] { *count = static_cast<int>(fake_cuda().cards.size()); });
}

cudaError_t cudaSetDevice(int card) {
  ++fake_cuda().times_opened;
  return call([&] { current_card = card; });
}

cudaError_t cudaGetDeviceProperties(cudaDeviceProp* properties, int card) {
  return call([&] { *properties = properties_of(card); });
}

cudaError_t cudaFuncGetAttributes(cudaFuncAttributes* attributes, const void* /*kernel*/) {
  return call([&] { attributes->sharedSizeBytes = kStaticSharedBytes; });
}

cudaError_t cudaFuncSetAttribute(const void* /*kernel*/, cudaFuncAttribute /*which*/,
                                 int /*value*/) {
  return call([] {});
}

cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, const void* /*kernel*/,
                                                          int threads, std::size_t bytes) {
  const cudaOccDeviceProp properties(properties_of(current_card));
  cudaFuncAttributes kernel{};
  kernel.maxThreadsPerBlock = 32 * queens::counting::gpu::kMostWarps;
  kernel.numRegs = fake_cuda().cards[current_card].registers;
  kernel.sharedSizeBytes = kStaticSharedBytes;
  kernel.maxDynamicSharedSizeBytes =
      static_cast<int>(properties.sharedMemPerBlockOptin - kStaticSharedBytes);
  const cudaOccFuncAttributes attributes(kernel);
  const cudaOccDeviceState state;
  cudaOccResult result{};
  if (cudaOccMaxActiveBlocksPerMultiprocessor(&result, &properties, &attributes, &state, threads,
                                              bytes) != CUDA_OCC_SUCCESS)
    return cudaErrorInvalidValue;
  return call([&] { *blocks = result.activeBlocksPerMultiprocessor; });
}

cudaError_t cudaMalloc(void** memory, std::size_t bytes) {
  return call([&] {
    *memory = std::memset(std::malloc(bytes), 0xab, bytes);
    ++fake_cuda().allocations;
  });
}

cudaError_t cudaFree(void* memory) {
  std::free(memory);
  --fake_cuda().allocations;
  return cudaSuccess;
}

cudaError_t cudaStreamCreateWithFlags(cudaStream_t* stream, unsigned /*flags*/) {
  return call([&] { *stream = new CUstream_st; });
}

cudaError_t cudaStreamDestroy(cudaStream_t stream) {
  delete stream;
  return cudaSuccess;
}

cudaError_t cudaMemcpyAsync(void* to, const void* from, std::size_t bytes, cudaMemcpyKind /*kind*/,
                            cudaStream_t /*stream*/) {
  return call([&] { std::memcpy(to, from, bytes); });
}

cudaError_t cudaLaunchKernel(const void* /*kernel*/, dim3 grid, dim3 block, void** arguments,
                             std::size_t bytes, cudaStream_t stream) {
  constexpr int kSoundLaunches = 4;
  if (grid.x == 0 ||
      bytes + kStaticSharedBytes > properties_of(current_card).sharedMemPerBlockOptin)
    return cudaErrorInvalidConfiguration;
  if (current_card == fake_cuda().failing_card &&
      fake_cuda().launches_on_failing_card++ >= kSoundLaunches)
    return cudaErrorLaunchTimeout;
  fake_cuda().cards_used |= 1U << current_card;
  return call([&] { *stream = {*static_cast<Job*>(arguments[0]), grid.x, block.x / 32, bytes}; });
}

cudaError_t cudaStreamQuery(cudaStream_t stream) {
  return fake_cuda().hangs ? cudaErrorNotReady : call([&] { finish(stream); });
}

cudaError_t cudaStreamSynchronize(cudaStream_t stream) {
  return call([&] { finish(stream); });
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name,readability-non-const-parameter)
