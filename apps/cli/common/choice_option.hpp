// An option whose value is one of an enumeration's names, which the library has.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>
#include <string>
#include <string_view>

#include "cli/common/command_line.hpp"
#include "cli/common/values.hpp"

namespace queens::cli {

/// `names` are in the order of the enumeration. The target may be optional.
template <class Enum>
void add_choice_option(const Command& command, const std::string& option,
                       std::span<const std::string_view> names, const std::string& help,
                       auto& target) {
  command.option(option, fmt::format("{}", fmt::join(names, "|")), help,
                 [names, &target](const auto& name, const auto& text) {
                   const auto word = parse_word(name, text, {names.begin(), names.end()});
                   target = static_cast<Enum>(std::ranges::find(names, word) - names.begin());
                 });
}

/// The same for a table such as kFormats, whose entries have a `name` and a `format`.
void add_format_choice(const Command& command, const std::string& option, const auto& table,
                       const std::string& help, auto& target) {
  command.option(option, choice_names(table), help,
                 [&table, &target](const auto& name, const auto& text) {
                   target = parse_choice(name, text, table).format;
                 });
}

}  // namespace queens::cli
