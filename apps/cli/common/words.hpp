// Small helpers for the programs' own sentences and arguments.
#pragma once

#include <chrono>

#include "text/strings.hpp"

namespace queens::cli {

using Seconds = std::chrono::duration<double>;

}  // namespace queens::cli
