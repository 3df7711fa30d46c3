#pragma once

namespace queens::counting::gpu {

/// For cudaLaunchKernel. Its one argument is a Job.
const void* kernel_for(bool wide);

}  // namespace queens::counting::gpu
