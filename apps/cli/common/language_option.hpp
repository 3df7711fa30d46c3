// The language in which a command speaks to people.
#pragma once

#include <optional>

#include <queens/language.hpp>

#include "cli/common/command_line.hpp"

namespace queens::cli {

void add_language_option(const Command& command, std::optional<Language>& language);

/// The one that was asked for. Otherwise the locale's at a terminal, and English for a script.
Language language_to_speak(std::optional<Language> asked);

}  // namespace queens::cli
