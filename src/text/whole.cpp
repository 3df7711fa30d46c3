#include <fmt/format.h>

#include <optional>
#include <stdexcept>

#include "text/strings.hpp"

namespace queens {
namespace {

/// Digits, with or without separators between the thousands.
std::optional<std::uint64_t> to_grouped(std::string_view text) {
  if (!has_any(text, ",_")) return to_integer<std::uint64_t>(text);
  std::string digits;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const bool between_thousands = i > 0 && (text.size() - i) % 4 == 0;
    if (between_thousands != has(",_", text[i])) return std::nullopt;
    if (!between_thousands) digits += text[i];
  }
  return to_integer<std::uint64_t>(digits);
}

std::optional<std::uint64_t> to_whole(std::string_view text) {
  const std::size_t sign = text.find_first_of("eE^");
  if (sign == std::string_view::npos) return to_grouped(text);
  const auto left = to_integer<std::uint64_t>(text.substr(0, sign));
  const auto exponent = to_integer<std::uint8_t>(text.substr(sign + 1));
  if (!left || !exponent) return std::nullopt;
  const std::uint64_t factor = text[sign] == '^' ? *left : 10;
  std::uint64_t value = text[sign] == '^' ? 1 : *left;
  for (unsigned i = 0; i < *exponent; ++i) {
    if (__builtin_mul_overflow(value, factor, &value)) return std::nullopt;
  }
  return value;
}

}  // namespace

bool looks_like_number(std::string_view text) {
  return has_only(text, "0123456789+-.,_^eE") && has_any(text, "0123456789") &&
         !is_letter(text.front());
}

std::uint64_t parse_whole(std::string_view what, std::string_view text, std::uint64_t lowest,
                          std::uint64_t highest) {
  const std::optional<std::uint64_t> value = to_whole(text.substr(text.starts_with('+') ? 1 : 0));
  if (!value || *value < lowest || *value > highest) {
    throw std::invalid_argument(fmt::format("{} must be a whole number from {} to {}, not {}", what,
                                            lowest, highest, quote(text)));
  }
  return *value;
}

}  // namespace queens
