#include "text/formatters.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <stdexcept>

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace queens {
namespace {

/// Read aloud in Hungarian. Of numbers, those are the ones that begin with öt (5, 50, 500), egy
/// (1) or ezer (1000), but not tíz (10) or száz (100). A lone letter is read by its name, so that
/// `f3` begins with "ef".
bool starts_with_a_vowel_sound(std::string_view words) {
  if (words.starts_with('(')) words.remove_prefix(1);
  if (words.empty()) return false;
  const std::size_t digits = std::min(words.find_first_not_of("0123456789"), words.size());
  if (digits > 0) return words.front() == '5' || (words.front() == '1' && digits % 3 == 1);
  const auto first = static_cast<char32_t>(
      utf8proc_tolower(static_cast<utf8proc_int32_t>(take_code_point(words).value_or(U' '))));
  const bool lone = words.empty() || !is_alphabetic(take_code_point(words).value_or(U' '));
  const auto among = [&](std::u32string_view letters) { return letters.find(first) != kNowhere; };
  return among(U"aáeéiíoóöőuúüű") || (lone && among(U"flmnrsxy"));
}

std::string capitalised(std::string_view words) {
  std::string_view rest = words;
  const auto first = rest.empty() ? std::nullopt : take_code_point(rest);
  if (!first) return std::string(words);
  std::string raised;
  append_utf8(raised,
              static_cast<char32_t>(utf8proc_totitle(static_cast<utf8proc_int32_t>(*first))));
  return raised.append(rest);
}

}  // namespace

std::string formatted_by(std::string_view formatter, std::string_view words) {
  if (formatter == "capitalise") return capitalised(words);
  if (formatter == "az")
    return fmt::format("{} {}", starts_with_a_vowel_sound(words) ? "az" : "a", words);
  throw std::out_of_range(fmt::format("there is no formatter {}", formatter));
}

}  // namespace queens
