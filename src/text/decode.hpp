// From a file's bytes to plain text, whatever program saved it.
#pragma once

#include <string>
#include <string_view>

namespace queens::formats {

/// Gives a look-alike or a synonym its usual spelling.
using Spelling = char32_t (*)(char32_t);

/// For curly quotes, and the lines of a ruled table.
char32_t spell_rules(char32_t c);

/// UTF-8 with "\n" for line ends, and without byte-order marks, colour codes or invisible
/// characters. Reads UTF-8, UTF-16, UTF-32 and Windows-1252. Spaces, minus signs and full-width
/// forms become ASCII, and `spell` is applied to whatever else is not ASCII.
std::string decode(std::string bytes, Spelling spell);

}  // namespace queens::formats
