#include "cli/common/search_options.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <vector>

#include "cli/common/values.hpp"

namespace queens::cli {
namespace {

void add_whole(const Command& command, const SettingInfo& setting,
               const std::function<void(std::uint64_t)>& set) {
  add_setting(command, setting, [=](const auto& name, const auto& text) {
    set(parse_whole(name, text, setting.lowest, setting.highest));
  });
}

template <class Enumeration>
void add_choice(const Command& command, const SettingInfo& setting,
                std::optional<Enumeration>& chosen) {
  add_setting(command, setting, [&chosen, setting](const auto& name, const auto& text) {
    chosen = static_cast<Enumeration>(choice_named(name, text, setting.choices).value);
  });
}

}  // namespace

std::string option_name(std::string_view setting) {
  std::string name = "--" + std::string(setting);
  std::ranges::replace(name, '_', '-');
  return name;
}

std::string value_name(const SettingInfo& setting) {
  return setting.choices.empty() ? std::string(setting.placeholder)
                                 : either_of(names_of(setting.choices));
}

void add_setting(const Command& command, const SettingInfo& setting, const Command::Setter& set) {
  std::string names = option_name(setting.name);
  if (!setting.other_name.empty()) names += ',' + option_name(setting.other_name);
  command.option(names, value_name(setting), std::string(setting.help), set);
}

void add_threads_option(const Command& command, unsigned& threads) {
  add_whole_option<unsigned>(
      command, "--threads", "T",
      "Use at most T threads (default: every core); many searches use only one", threads, 1,
      Limits::kMaxThreads);
}

void add_seconds_option(const Command& command, const std::string& option, const std::string& help,
                        std::optional<Seconds>& limit) {
  command.option(option, "SECONDS", help, [&limit](const auto& name, const std::string& text) {
    char* end = nullptr;
    const double seconds = std::strtod(text.c_str(), &end);
    if (*end != '\0' || !std::isfinite(seconds) || seconds <= 0) {
      throw std::invalid_argument(
          fmt::format("{} must be a number of seconds above 0, not {}", name, quote(text)));
    }
    limit = Seconds(seconds);
  });
}

void add_time_limit_option(const Command& command, std::optional<Seconds>& limit,
                           const std::string& help) {
  add_seconds_option(command, "--time-limit", help, limit);
}

void add_search_options(const Command& command, SearchOptions& options) {
  add_threads_option(command, options.threads);
  add_time_limit_option(command, options.time_limit);
  command.flag("--stats", "Print the search's work and time, on standard error", options.stats);
}

void add_progress_option(const Command& command, std::optional<bool>& progress) {
  command.toggle("progress", "Show progress even if standard error is not a terminal", progress);
}

void add_base_option(const Command& command, const std::function<void(int)>& set) {
  add_whole(command, base_setting(), [set](std::uint64_t base) { set(static_cast<int>(base)); });
}

void add_limit_option(const Command& command, std::optional<std::uint64_t>& limit) {
  add_whole(command, limit_setting(), [&limit](std::uint64_t most) { limit = most; });
}

void add_json_option(const Command& command, const std::string& help, bool& json) {
  add_word_option(command, "--format", {"text", "json"}, help,
                  [&json](std::size_t place) { json = place == 1; });
}

void add_weights_options(const Command& command, std::optional<DecimalMark>& mark,
                         std::optional<Totals>& totals) {
  add_choice(command, decimal_setting(), mark);
  add_choice(command, totals_setting(), totals);
}

void add_language_option(const Command& command, std::optional<Language>& language) {
  std::vector<std::string_view> codes;
  for (const Language each : Language::all()) codes.push_back(each.code());
  command.option("--lang", either_of(codes),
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
