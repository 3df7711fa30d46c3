#include "cli/common/values.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <memory>
#include <optional>

#include "text/settings.hpp"

namespace queens::cli {

Seconds parse_seconds(std::string_view what, std::string_view text) {
  const std::string terminated(text);
  char* end = nullptr;
  const double seconds = std::strtod(terminated.c_str(), &end);
  if (*end != '\0' || !std::isfinite(seconds) || seconds <= 0) {
    throw std::invalid_argument(
        fmt::format("{} must be a number of seconds above 0, not {}", what, quote(text)));
  }
  return Seconds(seconds);
}

std::string_view parse_word(std::string_view what, std::string_view text,
                            const std::vector<std::string_view>& words) {
  std::vector<Choice> choices(words.size());
  std::ranges::transform(words, choices.begin(), [](auto word) { return Choice{word}; });
  return choice_named(what, text, choices).name;
}

std::optional<std::uint32_t> to_number(std::string_view text, int radix) {
  std::uint32_t value = 0;
  const char* const end = std::to_address(text.end());
  const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, value, radix);
  return error == std::errc() && stop == end ? std::optional(value) : std::nullopt;
}

std::uint32_t parse_hex(std::string_view what, std::string_view text) {
  const bool prefixed = equal_ignoring_case(text.substr(0, 2), "0x");
  const std::optional<std::uint32_t> value = to_number(text.substr(prefixed ? 2 : 0), 16);
  if (!value) {
    throw std::invalid_argument(
        fmt::format("{} must be hexadecimal, from 0 to ffffffff, not {}", what, quote(text)));
  }
  return *value;
}

}  // namespace queens::cli
