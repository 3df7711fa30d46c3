#include "text/unicode.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

#include "text/strings.hpp"

namespace queens {
namespace {

constexpr char32_t kReplacement = 0xfffd;

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

utf8proc_category_t category_of(char32_t c) {
  return utf8proc_category(static_cast<utf8proc_int32_t>(c));
}

/// These only choose between an emoji's coloured and plain pictures.
bool is_variation_selector(char32_t c) { return c == 0xfe0e || c == 0xfe0f; }

std::string composed(std::string_view name, int more_options) {
  std::string bare;
  while (!name.empty()) {
    const char32_t c = take_code_point(name).value_or(kReplacement);
    if (!is_variation_selector(c)) append_utf8(bare, is_space(c) ? U' ' : c);
  }
  utf8proc_uint8_t* mapped = nullptr;
  const auto options = static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | more_options);
  const utf8proc_ssize_t size = utf8proc_map(bytes_of(bare), std::ssize(bare), &mapped, options);
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
  if (size < 0) throw std::bad_alloc();
  return {mapped, mapped + size};
}

char32_t ascii_for(char32_t c) {
  struct LookAlikes {
    std::u32string_view characters;
    char32_t ascii;
  };
  constexpr auto kLookAlikes = std::to_array<LookAlikes>(
      {{U"−‐‑‒–—﹣─━", U'-'}, {U"“”„", U'"'}, {U"‘’", U'\''}, {U"│┃║", U'|'}, {U"、", U','}});
  for (const auto& [characters, ascii] : kLookAlikes) {
    if (characters.find(c) != std::u32string_view::npos) return ascii;
  }
  if (c >= U'！' && c <= U'～') return c - U'！' + U'!';
  if (c >= U'─' && c <= U'╿') return U'+';
  return is_space(c) ? U' ' : c;
}

}  // namespace

std::optional<char32_t> take_code_point(std::string_view& text) {
  utf8proc_int32_t code_point = 0;
  const utf8proc_ssize_t size = utf8proc_iterate(bytes_of(text), std::ssize(text), &code_point);
  text.remove_prefix(std::max<utf8proc_ssize_t>(size, 1));
  if (size < 1) return std::nullopt;
  return code_point;
}

void append_utf8(std::string& text, char32_t code_point) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code_point), bytes.data());
  text.append(bytes.begin(), bytes.begin() + size);
}

std::string_view take_grapheme(std::string_view& text) {
  const std::string_view all = text;
  if (is_ascii(text[0]) && (text.size() == 1 || is_ascii(text[1]))) {
    text.remove_prefix(1);
    return all.substr(0, 1);
  }
  utf8proc_int32_t state = 0;
  auto last = static_cast<utf8proc_int32_t>(take_code_point(text).value_or(kReplacement));
  for (std::string_view rest = text; !rest.empty(); text = rest) {
    const auto next = static_cast<utf8proc_int32_t>(take_code_point(rest).value_or(kReplacement));
    if (utf8proc_grapheme_break_stateful(last, next, &state)) break;
    last = next;
  }
  return all.substr(0, all.size() - text.size());
}

std::vector<std::string> graphemes_of(std::string_view text, std::size_t most) {
  std::vector<std::string> graphemes;
  while (!text.empty() && graphemes.size() < most) graphemes.emplace_back(take_grapheme(text));
  return graphemes;
}

std::size_t count_graphemes(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) take_grapheme(text);
  return count;
}

int width_of(std::string_view text) {
  int width = 0;
  while (!text.empty()) {
    width += utf8proc_charwidth(
        static_cast<utf8proc_int32_t>(take_code_point(text).value_or(kReplacement)));
  }
  return width;
}

std::string normalised(std::string_view name) {
  return std::ranges::all_of(name, is_ascii) ? std::string(name) : composed(name, 0);
}

std::string caseless(std::string_view name) {
  return std::ranges::all_of(name, is_ascii) ? lower_case(name) : composed(name, UTF8PROC_CASEFOLD);
}

bool is_alphabetic(char32_t c) {
  const utf8proc_category_t category = category_of(c);
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_MC &&
         !is_variation_selector(c);
}

bool is_accent(char32_t c) {
  const utf8proc_category_t category = category_of(c);
  return (category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME) || c == 0x200c ||
         c == 0x200d;
}

bool is_currency_sign(char32_t c) { return category_of(c) == UTF8PROC_CATEGORY_SC; }

bool is_space(char32_t c) { return c == U'\t' || category_of(c) == UTF8PROC_CATEGORY_ZS; }

bool has_such(std::string_view text, bool (*test)(char32_t)) {
  while (!text.empty()) {
    if (test(take_code_point(text).value_or(0))) return true;
  }
  return false;
}

bool has_letter(std::string_view text) { return has_such(text, is_alphabetic); }

std::string_view trim_spaces(std::string_view text) {
  text = trim(text);
  if (text.empty() || (is_ascii(text.front()) && is_ascii(text.back()))) return text;
  std::size_t start = text.size();
  std::size_t end = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t at = text.size() - rest.size();
    if (is_space(take_code_point(rest).value_or(0))) continue;
    start = std::min(start, at);
    end = text.size() - rest.size();
  }
  return text.substr(start, std::max(start, end) - start);
}

std::string folded(std::string_view text) {
  std::string plain;
  plain.reserve(text.size());
  while (!text.empty()) {
    if (is_ascii(text.front())) {
      plain += text.front();
      text.remove_prefix(1);
    } else if (const char32_t c = take_code_point(text).value_or(kReplacement);
               !is_variation_selector(c)) {
      append_utf8(plain, ascii_for(c));
    }
  }
  return plain;
}

}  // namespace queens
