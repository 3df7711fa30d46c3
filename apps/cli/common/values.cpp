#include "cli/common/values.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "text/settings.hpp"

namespace queens::cli {

std::string_view parse_word(std::string_view what, std::string_view text,
                            const std::vector<std::string_view>& words) {
  std::vector<Choice> choices(words.size());
  std::ranges::transform(words, choices.begin(), [](auto word) { return Choice{word}; });
  return choice_named(what, text, choices).name;
}

std::string either_of(const std::vector<std::string_view>& words) {
  return fmt::format("{}", fmt::join(words, "|"));
}

void add_word_option(const Command& command, const std::string& option,
                     const std::vector<std::string_view>& words, const std::string& help,
                     const std::function<void(std::size_t)>& set) {
  command.option(option, either_of(words), help, [words, set](const auto& name, const auto& text) {
    set(std::ranges::find(words, parse_word(name, text, words)) - words.begin());
  });
}

}  // namespace queens::cli
