// The lines of a text.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace queens::formats {

struct TextLine {
  std::string_view text;
  std::size_t number = 0;  ///< From 1.
};

/// A cursor over clean text. Copy it to look ahead.
class Lines {
 public:
  explicit Lines(std::string_view text) : rest_(text) {}

  std::optional<TextLine> next() {
    if (rest_.empty()) return std::nullopt;
    const std::string_view text = rest_.substr(0, rest_.find('\n'));
    rest_.remove_prefix(std::min(text.size() + 1, rest_.size()));
    return TextLine{text, ++number_};
  }

 private:
  std::string_view rest_;
  std::size_t number_ = 0;
};

/// Enough of a text to tell its form. A whole one, or even one line, may take gigabytes.
struct Sample {
  explicit Sample(std::string_view text);

  std::vector<TextLine> lines;  ///< The first that are not blank. A long one is cut at a gap.
  bool whole = true;            ///< Whether nothing was left off.
};

}  // namespace queens::formats
