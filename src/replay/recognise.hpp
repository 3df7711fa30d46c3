// Tells a replay from other files, so that a program replaces only those.
#pragma once

#include <cstddef>
#include <string_view>

namespace queens::replay {

inline constexpr std::size_t kEnoughToTell = 1 << 16;

/// Whether a file that starts with that many bytes is a replay, of this release or an earlier one.
bool is_start_of_replay(std::string_view start);

}  // namespace queens::replay
