#pragma once

namespace queens::counting::gpu {

/// For cudaLaunchKernel. Its one argument is a Job.
const void* kernel_for(bool wide);

/// The lowest compute capability that it was compiled for, such as 75 for 7.5.
int oldest_architecture();

}  // namespace queens::counting::gpu
