// What people write around their data: comments, titles, ruled lines, and words in front of it.
//
// A reader tries a line as data first. It asks these questions only of a line that does not fit,
// and refuses one that is none of these things. So a damaged line of data is never skipped.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <queens/notice.hpp>

namespace queens::formats {

/// What may stand between two items of a list.
inline constexpr std::string_view kListPunctuation = " \t,;|\"'()[]{}";

/// It starts with `#`, `//`, `%`, a code fence or Excel's `sep=`. But `#12` and `#N/A` are values.
bool is_comment(std::string_view line);

/// Without a comment at its end.
std::string_view without_comment(std::string_view line);

/// The same for a line of names or labels, where `# 12` is more likely one of them.
std::string_view without_note(std::string_view line);

/// `-----`, `+---+---+` or `|:--|--:|`.
bool is_rule(std::string_view line);

/// What a line is made of, between its spaces and punctuation.
struct Census {
  explicit Census(std::string_view line);

  std::size_t words = 0;   ///< Dates and times count as words.
  std::size_t values = 0;  ///< Whole numbers and chess squares.
  std::size_t others = 0;

  /// A title, a prompt or a note has about as many words as numbers. Data with a slip has not.
  [[nodiscard]] bool is_prose() const { return words > 0 && values <= words + 1; }
};

inline bool is_prose(std::string_view line) { return Census(line).is_prose(); }

/// The rest of a line that starts by counting itself: `1.`, `2)`, `#3:` or `[4]`.
std::optional<std::string_view> after_counter(std::string_view line);

/// Where data may start after some words: `Solution 1:`, `q =`, `array1d(1..8,`.
struct LeadIn {
  std::string_view data;
  bool announced = false;  ///< A colon or an equals sign comes before a bracket that starts it.
};

/// The first few such places, from the left.
std::vector<LeadIn> lead_ins_of(std::string_view line);

/// Without any words after its last bracket, such as `, dtype=int)`, or a last aside such as
/// `(valid)`.
std::string_view without_tail(std::string_view line);

/// Reports the lines that a reader leaves out: the first few one by one, and the rest by number.
class LeftOut {
 public:
  explicit LeftOut(const Notify& notify) : notify_(notify) {}

  /// `why` follows "this line", as in "has no amount".
  void add(std::size_t line, std::string_view why);
  void finish() const;

 private:
  const Notify& notify_;
  std::size_t count_ = 0;
  std::size_t last_line_ = 0;
};

}  // namespace queens::formats
