#include "text/decode.hpp"

#include <algorithm>
#include <optional>

#include "text/error.hpp"
#include "text/strings.hpp"

namespace queens::formats {
namespace {

using namespace std::string_view_literals;

struct Encoding {
  std::size_t unit = 1;  // Bytes.
  bool big_endian = false;
};

Encoding encoding_of(std::string_view bytes) {
  if (bytes.starts_with("\xff\xfe\0\0"sv)) return {4, false};
  if (bytes.starts_with("\0\0\xfe\xff"sv)) return {4, true};
  if (bytes.starts_with("\xff\xfe")) return {2, false};
  if (bytes.starts_with("\xfe\xff")) return {2, true};
  // Without a byte-order mark, UTF-16 shows by the zero half of its first character.
  if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0)) return {2, bytes[0] == 0};
  return {};
}

char32_t take_unit(std::string_view& bytes, Encoding encoding) {
  if (bytes.size() < encoding.unit) throw read_error(0, "the file ends in mid-character");
  char32_t unit = 0;
  for (std::size_t i = 0; i < encoding.unit; ++i) {
    const std::size_t next = encoding.big_endian ? i : encoding.unit - 1 - i;
    unit = unit << 8 | static_cast<unsigned char>(bytes[next]);
  }
  bytes.remove_prefix(encoding.unit);
  return unit;
}

char32_t from_windows_1252(unsigned char byte) {
  constexpr std::u32string_view kFrom0x80 = U"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
  return byte >= 0x80 && byte < 0xa0 ? kFrom0x80[byte - 0x80] : byte;
}

char32_t take_character(std::string_view& bytes, Encoding encoding) {
  if (encoding.unit == 1) {
    const auto byte = static_cast<unsigned char>(bytes.front());
    return take_code_point(bytes).value_or(from_windows_1252(byte));
  }
  char32_t character = take_unit(bytes, encoding);
  if (encoding.unit == 2 && (character & 0xfc00) == 0xd800) {
    character = 0x10000 + ((character & 0x3ff) << 10 | (take_unit(bytes, encoding) & 0x3ff));
  }
  return character > 0x10ffff ? U'?' : character;
}

/// Nothing for a character that takes no room.
std::optional<char32_t> plain_form(char32_t c, Spelling spell) {
  if (c == 0x1a) return std::nullopt;  // MS-DOS's end of file.
  if (c < 0x80) return c;
  if (c == 0xfeff || (c >= 0x200b && c <= 0x200f) || c == 0xfe0e || c == 0xfe0f)
    return std::nullopt;
  if (c == 0xa0 || (c >= 0x2000 && c <= 0x200a) || c == 0x202f || c == 0x3000) return U' ';
  if (c == U'−' || c == U'–') return U'-';
  if (c >= U'！' && c <= U'～') return c - U'！' + U'!';
  return spell(c);
}

/// Removes a terminal's colour code, such as ESC [ 1 ; 31 m, from the end of `text`.
void drop_colour_code(std::string& text) {
  const std::size_t bracket = text.find_last_not_of("0123456789;", text.size() - 2);
  if (bracket == std::string::npos || bracket == 0) return;
  if (text[bracket] == '[' && text[bracket - 1] == '\x1b') text.resize(bracket - 1);
}

}  // namespace

char32_t spell_rules(char32_t c) {
  if (c == U'“' || c == U'”') return U'"';
  if (c == U'‘' || c == U'’') return U'\'';
  if (c == U'│' || c == U'┃' || c == U'║') return U'|';
  return c >= U'─' && c <= U'╿' ? U'+' : c;
}

std::string decode(std::string bytes, Spelling spell) {
  const auto is_plain = [](char c) { return (c >= ' ' && c <= '~') || c == '\n' || c == '\t'; };
  if (std::ranges::all_of(bytes, is_plain)) return bytes;
  require_text(bytes);

  const Encoding encoding = encoding_of(bytes);
  std::string text;
  text.reserve(bytes.size() / encoding.unit);
  bool after_return = false;
  for (std::string_view rest = bytes; !rest.empty();) {
    const std::optional<char32_t> c = plain_form(take_character(rest, encoding), spell);
    if (!c) continue;
    if (*c != '\n' || !after_return) append_utf8(text, *c == '\r' ? U'\n' : *c);
    after_return = *c == '\r';
    if (*c == 'm' && text.size() > 2) drop_colour_code(text);
  }
  return text;
}

}  // namespace queens::formats

void queens::require_text(std::string_view start) {
  using namespace formats;
  if (start.starts_with("PK\x03\x04") || start.starts_with("\xd0\xcf\x11\xe0")) {
    throw read_error(0, "this is a spreadsheet or an archive, not text; save it as CSV");
  }
  const Encoding encoding = encoding_of(start);
  while (start.size() >= encoding.unit) {
    if (take_unit(start, encoding) == 0) throw read_error(0, "this is not a text file");
  }
}
