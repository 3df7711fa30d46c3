// The colours that players call their regions by.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <queens/notation.hpp>

namespace queens {

struct Colour {
  std::string_view key;  ///< In the catalogues. A colour that is given as a number has none.
  int rgb = 0;
};

/// The colour that a label means: an emoji, a word in any of our languages, or `#rrggbb`.
std::optional<Colour> colour_meant_by(std::string_view label);

/// The `red` of `the red region`. There is none unless the region alone has that colour.
std::optional<std::string> colour_word(const Notation& notation, int region);

/// The colours that everybody names first, from red to pink, as the language says them.
std::vector<std::string> basic_colour_words(Language language);

}  // namespace queens
