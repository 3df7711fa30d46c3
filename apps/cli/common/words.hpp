// Small helpers for the programs' own sentences and arguments.
#pragma once

#include <strings.h>

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

#include <queens/text.hpp>

namespace queens::cli {

using Seconds = std::chrono::duration<double>;

/// "1 queen", "2 queens".
inline std::string plural(std::uint64_t number, std::string_view noun) {
  return std::to_string(number).append(" ").append(noun).append(number == 1 ? "" : "s");
}

inline bool is_one_of(char c, std::string_view characters) {
  return characters.find(c) != std::string_view::npos;
}

/// Whether they are the same but for the case of ASCII letters.
inline bool same_word(std::string_view one, std::string_view other) {
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the size is given.
  return one.size() == other.size() && strncasecmp(one.data(), other.data(), one.size()) == 0;
}

}  // namespace queens::cli
