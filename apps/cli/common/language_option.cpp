#include "cli/common/language_option.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <cstdlib>
#include <string_view>
#include <vector>

#include "cli/common/values.hpp"

namespace queens::cli {

void add_language_option(const Command& command, std::optional<Language>& language) {
  std::vector<std::string_view> codes;
  for (const Language each : Language::all()) codes.push_back(each.code());
  command.option("--lang", fmt::format("{}", fmt::join(codes, "|")),
                 "The language (default: your locale's at a terminal, otherwise English)",
                 [&language, codes](const auto& name, const auto& text) {
                   language = Language::find(text);
                   if (!language) parse_word(name, text, codes);  // It throws, naming the choices.
                 });
}

Language language_to_speak(std::optional<Language> asked) {
  if (asked || isatty(STDOUT_FILENO) == 0) return asked.value_or(Language());
  // The variables are read, since setlocale() ignores a locale that is not installed.
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* locale = std::getenv(variable);
    if (locale != nullptr && *locale != '\0') return Language::find(locale).value_or(Language());
  }
  return {};
}

}  // namespace queens::cli
