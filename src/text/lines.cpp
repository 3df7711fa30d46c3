// A caption is skipped, so a damaged line of data must not pass for one: a line is a caption only
// if it is a comment, or if it has about as many words as numbers.
#include "text/lines.hpp"

#include <algorithm>
#include <climits>
#include <cmath>
#include <locale>
#include <sstream>

#include <queens/notation.hpp>

#include "text/chess_square.hpp"
#include "text/strings.hpp"

namespace queens::formats {
namespace {

bool is_word_character(char c) { return is_letter(c) || !is_ascii(c); }

/// Two letters in a row, but not marks for queens, nor a queen's square such as `Qb4`.
bool is_word(std::string_view token) {
  const auto both_letters = [](char one, char other) {
    return is_word_character(one) && is_word_character(other);
  };
  return std::ranges::adjacent_find(token, both_letters) != token.end() &&
         !has_only(token, "QqRrXx._-#/0123456789") && !parse_chess(token);
}

struct Census {
  std::size_t words = 0;
  std::size_t values = 0;  // Numbers and chess squares.
  std::size_t others = 0;
};

Census census_of(std::string_view text) {
  Census census;
  for (std::string_view token; !(token = take_token(text, kListPunctuation)).empty();) {
    if (to_whole_number(token) || parse_chess(token)) {
      ++census.values;
    } else {
      ++(is_word(token) ? census.words : census.others);
    }
  }
  return census;
}

bool is_dashes(std::string_view text) { return has_only(text, "-_ ") && has_any(text, "-_"); }

bool is_rule(std::string_view text) {
  return has_only(text, "+-=|:_ \t") &&
         (has_any(text, "+=") || (has(text, '|') && text.find("--") != kNowhere));
}

/// The data after a label such as "Solution 1:", "board =" or "array(", if there is any.
std::optional<std::string_view> after_label(std::string_view text) {
  const std::size_t end = text.find_first_of(":=(");
  if (end == kNowhere || census_of(text.substr(0, end)).words == 0) return std::nullopt;
  const std::string_view data = trim(text.substr(end + 1));
  const Census census = census_of(data);
  const bool bracketed = data.starts_with('[') || data.starts_with('{');
  const bool list = census.values >= 4 && census.others == 0 && text[end] != '(';
  if (census.words > 0 || !(bracketed || list)) return std::nullopt;
  return data;
}

void classify(TextLine& line) {
  const std::size_t comment = line.text.find("//");
  line.text = line.text.substr(0, comment);
  const std::string_view text = trim(line.text);
  if (text.starts_with("```") || text.starts_with('%') || (text.empty() && comment != kNowhere)) {
    line.kind = TextLine::Kind::caption;
  } else if (is_rule(text)) {
    line.kind = TextLine::Kind::rule;
  } else if (std::ranges::any_of(text, is_word_character)) {
    const std::size_t remark = text.find("# ");
    const Census census = census_of(text);
    if (census.words == 0) return;
    const bool remark_only = text.starts_with("# ") || text.starts_with("##");  // Not "#N/A".
    if (const auto data = remark_only ? std::nullopt : after_label(text)) {
      line.text = *data;
    } else if (remark != kNowhere && remark > 0 && census_of(text.substr(0, remark)).words == 0) {
      line.text = text.substr(0, remark);
    } else if (remark_only || census.values <= census.words + 1) {
      line.kind = TextLine::Kind::caption;
    }
  }
}

}  // namespace

std::optional<TextLine> Lines::next_raw() {
  if (rest_.empty()) return std::nullopt;
  const std::string_view text = rest_.substr(0, rest_.find('\n'));
  rest_.remove_prefix(std::min(text.size() + 1, rest_.size()));
  // Tabs alone may be a spreadsheet's row of empty cells.
  return TextLine{has_only(text, " ") ? TextLine::Kind::blank : TextLine::Kind::data, text,
                  ++number_};
}

std::optional<TextLine> Lines::next() {
  std::optional<TextLine> line = next_raw();
  if (line && line->kind == TextLine::Kind::data) classify(*line);
  if (line && line->kind == TextLine::Kind::data && is_dashes(line->text)) {
    if (!dashes_are_rules_) dashes_are_rules_ = dashes_are_rules();
    if (*dashes_are_rules_) line->kind = TextLine::Kind::rule;
  }
  return line;
}

/// A line of dashes is a rule, unless the file's other rows use dashes for empty squares.
bool Lines::dashes_are_rules() const {
  bool other_rows = false;
  Lines all(text_);
  while (std::optional<TextLine> line = all.next_raw()) {
    if (line->kind == TextLine::Kind::data) classify(*line);
    if (line->kind != TextLine::Kind::data || is_dashes(line->text)) continue;
    if (!has(line->text, '|') && has_any(line->text, "-_")) return false;
    other_rows = true;
  }
  return other_rows;
}

std::optional<TextLine> Lines::next_data() {
  std::optional<TextLine> line = next();
  while (line && line->kind != TextLine::Kind::data) line = next();
  return line;
}

std::optional<int> to_whole_number(std::string_view text) {
  if (const std::optional<int> number = to_integer<int>(text)) return number;
  constexpr std::size_t kLongest = 32;
  if (text.empty() || !is_digit(text[0]) || text.size() > kLongest) return std::nullopt;
  const std::size_t point = text.find('.');
  const bool may_be_thousands = point != kNowhere && text.size() - point == 4;
  if (!has_only(text, "0123456789.eE+") || is_digits(text) || may_be_thousands) return std::nullopt;
  std::istringstream digits{std::string(text)};
  digits.imbue(std::locale::classic());
  double value = 0;
  if (!(digits >> value) || !digits.eof() || value > INT_MAX || value != std::floor(value)) {
    return std::nullopt;
  }
  return static_cast<int>(value);
}

}  // namespace queens::formats
