// Characters as people see them. All text here is UTF-8, and utf8proc knows the characters.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace queens {

/// Removes and returns the first code point of a text that is not empty. If it is malformed, one
/// byte is removed and nothing is returned.
std::optional<char32_t> take_code_point(std::string_view& text);

void append_utf8(std::string& text, char32_t code_point);

/// Removes and returns what a person would call the first character: a flag, or a letter with its
/// accents, is several code points. The text must not be empty.
std::string_view take_grapheme(std::string_view& text);

/// No more than the first `most`.
std::vector<std::string> graphemes_of(std::string_view text, std::size_t most);

std::size_t count_graphemes(std::string_view text);

/// How many columns of a terminal it takes.
int width_of(std::string_view text);

/// For comparing names: the same for every way of typing the same characters.
std::string normalised(std::string_view name);

/// Likewise, and the same in either case.
std::string caseless(std::string_view name);

/// A letter of any script, or an accent on one.
bool is_alphabetic(char32_t c);
/// A combining mark, or anything else that adds to the character before it.
bool is_accent(char32_t c);
bool is_currency_sign(char32_t c);
bool is_space(char32_t c);

/// Whether a code point of the text passes the test.
bool has_such(std::string_view text, bool (*test)(char32_t));
bool has_letter(std::string_view text);

/// Without spaces of any kind at its ends.
std::string_view trim_spaces(std::string_view text);

/// With ASCII for its look-alikes: full-width forms, dashes, curly quotes, wide spaces and the
/// lines of ruled tables. This is for marks and numbers; a label stays as it was typed.
std::string folded(std::string_view text);

}  // namespace queens
