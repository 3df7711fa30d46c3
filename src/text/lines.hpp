// The lines of a file, with the data told from what people write around it.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace queens::formats {

struct TextLine {
  enum class Kind {
    data,
    blank,
    caption,  ///< A title, a comment, "Solution 2", a code fence.
    rule,     ///< A ruled line of a table.
  };

  Kind kind = Kind::blank;
  /// For data: without a label in front ("Output:") or a comment behind.
  std::string_view text;
  std::size_t number = 0;
};

/// A cursor over decoded text. Copy it to look ahead.
class Lines {
 public:
  explicit Lines(std::string_view text) : text_(text), rest_(text) {}

  /// The next line, taken for data unless it is blank.
  std::optional<TextLine> next_raw();
  std::optional<TextLine> next();
  std::optional<TextLine> next_data();

  [[nodiscard]] std::string_view rest() const { return rest_; }
  [[nodiscard]] std::size_t lines_read() const { return number_; }

 private:
  [[nodiscard]] bool dashes_are_rules() const;

  std::string_view text_;
  std::string_view rest_;
  std::size_t number_ = 0;
  std::optional<bool> dashes_are_rules_;
};

/// What may stand between two numbers or squares of a list.
inline constexpr std::string_view kListPunctuation = " \t,;|\"'()[]{}";

/// A whole number, also as numeric programs print it: `3`, `3.`, `3.00` or `3.0e+00`.
std::optional<int> to_whole_number(std::string_view text);

}  // namespace queens::formats
