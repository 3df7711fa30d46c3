#include "tests/cuda/fake_runtime.hpp"

#include <cuda_runtime_api.h>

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

namespace {

thread_local int current_card = 0;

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
cudaError_t cudaGetDeviceCount(int* count) {
  return call([&] { *count = fake_cuda().cards; });
}
cudaError_t cudaSetDevice(int card) {
  return call([&] { current_card = card; });
}

cudaError_t cudaGetDeviceProperties(cudaDeviceProp* properties, int /*card*/) {
  return call([&] {
    std::string_view("Fake").copy(static_cast<char*>(properties->name), 4);
    properties->multiProcessorCount = 2;
    properties->sharedMemPerBlockOptin = fake_cuda().shared_bytes;
  });
}

cudaError_t cudaFuncGetAttributes(cudaFuncAttributes* attributes, const void* /*kernel*/) {
  return call([&] { attributes->sharedSizeBytes = 160; });
}

cudaError_t cudaFuncSetAttribute(const void* /*kernel*/, cudaFuncAttribute /*which*/,
                                 int /*value*/) {
  return call([] {});
}

cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int* blocks, const void* /*kernel*/,
                                                          int threads, std::size_t bytes) {
  return call([&] {
    *blocks = std::min(256 / threads, static_cast<int>(fake_cuda().shared_bytes / bytes));
  });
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
  if (grid.x == 0 || bytes + 160 > fake_cuda().shared_bytes) return cudaErrorInvalidConfiguration;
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
