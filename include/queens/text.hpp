// Text on its way to and from people. All of it is UTF-8.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include <queens/types.hpp>

#pragma GCC visibility push(default)
namespace queens {

/// Takes a long text piece by piece, so that it need never be held whole.
using Output = std::function<void(std::string_view)>;

/// Users' text, safe to show in a terminal: control characters and stray bytes are spelled out.
std::string printable(std::string_view text);

/// Users' text in quotes for a message: printable, and cut short if it is long.
std::string quote(std::string_view text);

/// Whether the text was meant as a number, even one that is no valid size, such as `-1` or `8.5`.
bool looks_like_number(std::string_view text);

/// A whole number as people type it: `1000000`, `1,000,000`, `1_000_000`, `1e6` or `10^6`. Unless
/// it is one, and in range, this throws std::invalid_argument with `what` as the message's subject.
std::uint64_t parse_whole(std::string_view what, std::string_view text, std::uint64_t lowest,
                          std::uint64_t highest = UINT64_MAX);

}  // namespace queens
#pragma GCC visibility pop
