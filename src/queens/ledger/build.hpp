#pragma once

#include <string>

namespace queens {

/// The release, the commit if it is known, and the compiler.
std::string build_name();

}  // namespace queens
