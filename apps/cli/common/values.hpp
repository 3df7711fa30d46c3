// The values of command-line arguments. A wrong one throws std::invalid_argument, with a message
// that names the argument, the value and the limits.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "cli/common/words.hpp"

namespace queens::cli {

Seconds parse_seconds(std::string_view what, std::string_view text);

/// Nothing unless the text is just the digits of a number that fits.
std::optional<std::uint32_t> to_number(std::string_view text, int radix = 10);

std::uint32_t parse_hex(std::string_view what, std::string_view text);

/// The one of `words` that `text` is, in either case.
std::string_view parse_word(std::string_view what, std::string_view text,
                            const std::vector<std::string_view>& words);

/// A format, as --format spells it.
template <class Format>
struct FormatChoice {
  std::string_view name;
  Format format;
};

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
  std::vector<std::string_view> words;
  words.reserve(choices.size());
  for (const auto& choice : choices) words.push_back(choice.name);
  return choices[std::ranges::find(words, parse_word(what, text, words)) - words.begin()];
}

}  // namespace queens::cli
