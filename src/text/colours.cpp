#include "text/colours.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace queens {
namespace {

struct KnownColour {
  Colour colour;
  std::string_view emoji{};
};

// Each is among a terminal's 256 colours.
constexpr auto kKnownColours = std::to_array<KnownColour>({
    {{"red", 0xff5f5f}, "🟥,🔴,❤,♥"},
    {{"orange", 0xffaf5f}, "🟧,🟠,🧡,🔶,🔸"},
    {{"yellow", 0xffff5f}, "🟨,🟡,💛"},
    {{"green", 0x5fd75f}, "🟩,🟢,💚"},
    {{"blue", 0x5fafff}, "🟦,🔵,💙,🔷,🔹"},
    {{"purple", 0xaf87ff}, "🟪,🟣,💜"},
    {{"brown", 0xaf875f}, "🟫,🟤,🤎"},
    {{"black", 0x4e4e4e}, "⬛,⚫,🖤,◼,◾"},
    {{"white", 0xffffff}, "⬜,⚪,🤍,◻,◽"},
    {{"grey", 0xbcbcbc}, "🩶"},
    {{"pink", 0xffafd7}, "🩷"},
    {{"light_blue", 0xafd7ff}, "🩵"},
    {{"dark_blue", 0x005faf}},
    {{"light_green", 0xafffaf}},
    {{"dark_green", 0x00875f}},
    {{"lime", 0xafff00}},
    {{"olive", 0xafaf5f}},
    {{"teal", 0x00afaf}},
    {{"turquoise", 0x5fd7d7}},
    {{"cyan", 0x5fffff}},
    {{"magenta", 0xff5fff}},
    {{"violet", 0xd787ff}},
    {{"lavender", 0xd7d7ff}},
    {{"beige", 0xd7d7af}},
    {{"gold", 0xd7af00}},
});
constexpr std::size_t kBasicColours = 11;  // They come first.

/// A catalogue lists every spelling that is read. The first is the one that is said.
std::string word_for_colour(std::string_view key, Language language) {
  const std::string spellings = language.say(fmt::format("colour.{}", key));
  return spellings.substr(0, spellings.find(','));
}

/// The same for `Light blue`, `light_blue` and `LightBlue`, and for an emoji with or without the
/// selector that asks for its coloured form.
std::string spelling_of(std::string_view label) {
  std::string spelling = caseless(label);
  std::erase_if(spelling, [](char c) { return has(" \t-_", c); });
  return spelling;
}

std::map<std::string, Colour> gather_spellings() {
  std::map<std::string, Colour> spellings;
  for (const auto& [colour, emoji] : kKnownColours) {
    std::string all(emoji);
    for (const Language language : Language::all())
      all += ',' + language.say(fmt::format("colour.{}", colour.key));
    for (std::string_view rest = all; !rest.empty();)
      spellings.try_emplace(spelling_of(take_token(rest, ",")), colour);
  }
  return spellings;
}

}  // namespace

std::optional<Colour> colour_meant_by(std::string_view label) {
  if (label.size() == 7 && label[0] == '#') {
    if (const auto rgb = to_integer<unsigned>(label.substr(1), 16))
      return Colour{"", static_cast<int>(*rgb)};
  }
  if (label.size() < 3) return std::nullopt;  // Letters and numbers need no catalogue to be read.
  static const std::map<std::string, Colour> spellings = gather_spellings();
  const auto found = spellings.find(spelling_of(label));
  return found == spellings.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::string> colour_word(const Notation& notation, int region) {
  if (notation.region_names.empty()) return std::nullopt;
  const auto key_of = [](const std::string& name) {
    return colour_meant_by(name).value_or(Colour()).key;
  };
  const std::string_view key = key_of(notation.region_names[region]);
  if (key.empty() || std::ranges::count(notation.region_names, key, key_of) > 1)
    return std::nullopt;
  return word_for_colour(key, notation.language);
}

std::vector<std::string> basic_colour_words(Language language) {
  std::vector<std::string> words(kBasicColours);
  for (std::size_t i = 0; i < kBasicColours; ++i)
    words[i] = word_for_colour(kKnownColours.at(i).colour.key, language);
  return words;
}

}  // namespace queens
