#include "text/strings.hpp"

#include <fmt/format.h>

#include "text/unicode.hpp"

namespace queens {
namespace {

bool is_control(char32_t c) {
  const bool reorders_text = (c >= 0x202a && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
  return c < 0x20 || (c >= 0x7f && c < 0xa0) || reorders_text;
}

}  // namespace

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
