#include "text/strings.hpp"

#include <fmt/format.h>

#include <array>
#include <bit>

namespace queens {
namespace {

/// The smallest code point that needs each number of bytes.
constexpr std::array<char32_t, 5> kSmallest{0, 0, 0x80, 0x800, 0x10000};

bool is_control(char32_t c) {
  const bool reorders_text = (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
  return c < 0x20 || (c >= 0x7f && c < 0xa0) || reorders_text;
}

}  // namespace

std::optional<char32_t> take_code_point(std::string_view& text) {
  const std::string_view all = text;
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  if (lead < 0x80) return lead;
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  if (length < 2 || length > 4 || length > all.size()) return std::nullopt;
  char32_t code_point = lead & (0x7fU >> length);
  for (const char byte : all.substr(1, length - 1)) {
    if ((byte & 0xc0) != 0x80) return std::nullopt;
    code_point = code_point << 6 | (byte & 0x3f);
  }
  const bool surrogate = code_point >= 0xd800 && code_point < 0xe000;
  if (code_point < kSmallest[length] || code_point > 0x10ffff || surrogate) return std::nullopt;
  text.remove_prefix(length - 1);
  return code_point;
}

void append_utf8(std::string& text, char32_t code_point) {
  int length = 4;
  while (code_point < kSmallest[length]) --length;
  const unsigned lead = length == 1 ? 0 : 0xff00U >> length;
  text += static_cast<char>(lead | code_point >> (6 * (length - 1)));
  for (int left = length - 2; left >= 0; --left) {
    text += static_cast<char>(0x80 | (code_point >> (6 * left) & 0x3f));
  }
}

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const std::string_view before = text;
    const std::optional<char32_t> code_point = take_code_point(text);
    const std::string_view bytes = before.substr(0, before.size() - text.size());
    if (code_point && !is_control(*code_point)) {
      shown += bytes;
      continue;
    }
    for (const unsigned char byte : bytes) shown += fmt::format("\\x{:02x}", byte);
  }
  return shown;
}

std::string quote(std::string_view text) {
  constexpr int kLongest = 40;
  std::string_view rest = text;
  for (int i = 0; i < kLongest && !rest.empty(); ++i) take_code_point(rest);
  text.remove_suffix(rest.size());
  return fmt::format("'{}{}'", printable(text), rest.empty() ? "" : "...");
}

std::string listed(const std::vector<std::string>& items) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) text += i + 1 == items.size() ? " and " : ", ";
    text += items[i];
  }
  return text;
}

std::string plural(unsigned long long number, std::string_view noun) {
  return fmt::format("{} {}{}", number, noun, number == 1 ? "" : "s");
}

}  // namespace queens
