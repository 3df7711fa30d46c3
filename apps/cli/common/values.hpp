// The values of command-line arguments. A wrong one throws std::invalid_argument, with a message
// that names the argument, the value and the limits.
#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

#include "base/stop.hpp"
#include "text/strings.hpp"

namespace queens::cli {

/// Also for what is no valid size, such as `-1`, `8.5` or `10^30`.
bool looks_like_number(std::string_view text);

/// Accepts `1000000`, `1,000,000`, `1_000_000`, `1e6` and `10^6`.
std::uint64_t parse_whole(std::string_view what, std::string_view text, std::uint64_t lowest,
                          std::uint64_t highest);

/// The same, up to the largest that 64 bits hold.
inline std::uint64_t parse_whole(std::string_view what, std::string_view text,
                                 std::uint64_t lowest) {
  return parse_whole(what, text, lowest, UINT64_MAX);
}

Seconds parse_seconds(std::string_view what, std::string_view text);

std::uint32_t parse_hex(std::string_view what, std::string_view text);

/// The one of `words` that `text` is, in either case.
std::string_view parse_word(std::string_view what, std::string_view text,
                            const std::vector<std::string_view>& words);

/// The `name` of each of the choices.
template <class Choices>
std::string choice_names(const Choices& choices, std::string_view between = "|") {
  std::string names;
  for (const auto& choice : choices) names.append(names.empty() ? "" : between).append(choice.name);
  return names;
}

/// The choice whose `name` is `text`.
template <class Choices>
auto parse_choice(std::string_view what, std::string_view text, const Choices& choices) {
  for (const auto& choice : choices) {
    if (equal_ignoring_case(choice.name, text)) return choice;
  }
  throw std::invalid_argument(
      fmt::format("{} must be one of {}, not {}", what, choice_names(choices, ", "), quote(text)));
}

}  // namespace queens::cli
