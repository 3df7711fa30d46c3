#pragma once

#include <functional>

namespace queens::tests {

/// Runs `test` with each instruction set that this machine has, in turn, forced on the kernels.
void for_each_vector_target(const std::function<void()>& test);

}  // namespace queens::tests
