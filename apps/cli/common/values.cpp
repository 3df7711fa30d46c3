#include "cli/common/values.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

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

void add_word_option(const Command& command, const std::string& option,
                     const std::vector<std::string_view>& words, const std::string& help,
                     const std::function<void(std::size_t)>& set) {
  command.option(option, fmt::format("{}", fmt::join(words, "|")), help,
                 [words, set](const auto& name, const auto& text) {
                   set(std::ranges::find(words, parse_word(name, text, words)) - words.begin());
                 });
}

}  // namespace queens::cli
