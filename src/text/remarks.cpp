#include "text/remarks.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "text/chess_square.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"
#include "text/tokens.hpp"
#include "text/unicode.hpp"

namespace queens::formats {
namespace {

constexpr std::size_t kMostReported = 5;

/// Two letters in a row or one ideograph, but not a row of a board, such as `XQXX`.
bool is_word(std::string_view piece) {
  if (has_only(piece, "QqRrXxO._-#*/0123456789")) return false;
  for (bool after_letter = false; !piece.empty();) {
    const std::string_view character = take_grapheme(piece);
    const bool letter = has_letter(character);
    // Some scripts write a whole word as one character, or as one with its vowel.
    constexpr std::size_t kBytesOfAnIdeograph = 3;
    if (letter && (after_letter || character.size() >= kBytesOfAnIdeograph)) return true;
    after_letter = letter;
  }
  return false;
}

/// Whether the start of a line introduces data, and is not itself data with a slip in it.
bool is_introduction(std::string_view head) {
  if (std::ranges::count(head, '[') != std::ranges::count(head, ']')) return false;
  if (head.starts_with("[[") || has(head, "],") || has(head, "),")) return false;
  const Census census(head);
  if (census.words > 0) return census.is_prose() && census.others <= census.words + 3;
  const std::string_view name = trim(head, " \t:=");
  return !name.empty() && is_letter(name.front()) && !has_any(name, " ,.") && has_any(head, ":=");
}

}  // namespace

bool is_comment(std::string_view line) {
  line = trim(line);
  if (line.starts_with('#')) {
    const std::string_view first = line.substr(0, line.find_first_of(kListPunctuation));
    const bool is_value = first.size() > 1 ? is_digit(first[1]) || is_missing_value(first)
                                           : line.size() > 1 && line[1] != ' ';
    return !is_value;
  }
  return line.starts_with("//") || line.starts_with('%') || line.starts_with("```") ||
         line.starts_with("sep=");
}

std::string_view without_comment(std::string_view line) {
  std::size_t end = line.find("//");
  if (end != kNowhere && end > 0 && line[end - 1] == ':') end = kNowhere;  // As in `https://`.
  // A lone # may be a mark, so it starts a comment only if words follow it directly.
  for (const std::string_view opener : {"# ", "% "}) {
    for (std::size_t at = line.find(opener, 1); at < end; at = line.find(opener, at + 1)) {
      const std::string_view next = line.substr(at + 2, line.find(opener, at + 2) - at - 2);
      const bool after_space = has(" \t,;])", line[at - 1]);
      if (after_space && (Census(next).words > 0 || has_any(next, "23456789"))) end = at;
    }
  }
  return line.substr(0, end);
}

std::string_view without_note(std::string_view line) {
  const std::size_t start = std::min(line.find(" # "), line.find(" // "));
  if (start == kNowhere || has(line, '"') || is_comment(line)) return line;
  const std::string_view note = trim(line.substr(start), " #/");
  return note.empty() || is_digit(note.front()) || has_any(note, ",;\t") ? line
                                                                         : line.substr(0, start);
}

bool is_rule(std::string_view line) {
  if (!has_only(line, "+-=|:_~* \t")) return false;
  return has(line, '|') ? has_any(line, "+=:") || has(line, "--") : !trim(line).empty();
}

Census::Census(std::string_view line) {
  for (std::string_view piece; !(piece = take_token(line, kListPunctuation)).empty();) {
    if (to_whole_number(piece) || parse_chess(piece)) {
      ++values;
    } else {
      ++(is_word(piece) || is_date(piece) ? words : others);
    }
  }
}

std::optional<std::string_view> after_counter(std::string_view line) {
  Tokens tokens(line);
  const bool hash = tokens.take_if('#');
  const bool boxed = tokens.take_if('[') || tokens.take_if('(');
  if ((hash && tokens.peek().spaced) || !is_digits(tokens.take().text)) return std::nullopt;
  if (boxed && !tokens.take_if(']') && !tokens.take_if(')')) return std::nullopt;
  const bool closed = tokens.peek().is_any_of(".):") && !tokens.peek().spaced;
  const bool point = closed && tokens.take().is('.');
  const std::string_view rest = tokens.rest();
  if (tokens.at_end() || tokens.peek().is_any_of(",;)]}")) return std::nullopt;
  if (tokens.peek().is_any_of(kOpeningBrackets)) {
    // `[1] [2]` and `[0][1][0]` are data.
    return boxed && !closed ? std::nullopt : std::optional(rest);
  }
  if (!tokens.peek().spaced || !(hash || boxed || closed)) return std::nullopt;
  // In `1. 3. 0. 2.` every number has a point.
  const bool number = tokens.take().kind == Token::Kind::number;
  if (point && number && tokens.peek().is('.') && !tokens.peek().spaced) return std::nullopt;
  return rest;
}

std::vector<LeadIn> lead_ins_of(std::string_view line) {
  constexpr std::size_t kLongestHead = 200;
  line = trim(line);
  std::vector<LeadIn> found;
  for (std::size_t at = 1; at < std::min(line.size(), kLongestHead); ++at) {
    const bool after_sign = has(":=>", line[at - 1]) && line[at] != '=';
    const std::string_view head = line.substr(0, at);
    if (!(after_sign || has(kOpeningBrackets, line[at])) || !is_introduction(head)) continue;
    const std::string_view data = trim(line.substr(at));
    if (data.starts_with("([")) continue;  // The bracket of a call, as in `array([`.
    const bool opens = data.starts_with('[') || data.starts_with('{');
    found.push_back({data, opens && (after_sign || line[at - 1] == '(')});
  }
  return found;
}

std::string_view without_tail(std::string_view line) {
  if (const std::size_t aside = line.rfind(" ("); aside != kNowhere && trim(line).ends_with(')')) {
    const Census census(line.substr(aside));
    if (census.words > 0 && census.values == 0) return line.substr(0, aside);
  }
  const std::size_t last = line.find_last_of("]}");
  if (last == kNowhere) return line;
  const Census tail(line.substr(last + 1));
  return tail.is_prose() ? line.substr(0, last + 1) : line;
}

void LeftOut::add(std::size_t line, std::string_view why) {
  last_line_ = line;
  if (++count_ <= kMostReported && notify_)
    notify_({fmt::format("this line {}, and is left out", why), line});
}

void LeftOut::finish() const {
  if (count_ <= kMostReported || !notify_) return;
  notify_({fmt::format("in all, {} lines are left out, and this is the last", count_), last_line_});
}

}  // namespace queens::formats
