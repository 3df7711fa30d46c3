#include "queens/formats/read/surroundings.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "queens/formats/read/form.hpp"
#include "text/error.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace queens::formats {
namespace {

/// A run of digits in a line, with all that stands on each side of it.
struct Numeral {
  std::string_view before, digits, after;

  [[nodiscard]] int value() const { return to_integer<int>(digits).value_or(Board::kMaxSize); }

  /// `size` in `"size": 8`, and `b` in `b4`.
  [[nodiscard]] std::string_view name() const {
    const std::string_view head = trim(before, " \t:=\"'.");
    return head.substr(head.find_last_of(" \t,;([{\"'/") + 1);
  }
};

std::vector<Numeral> numerals_in(std::string_view text) {
  std::vector<Numeral> numerals;
  for (std::size_t at = 0, end = 0; (at = text.find_first_of("0123456789", end)) != kNowhere;) {
    end = std::min(text.find_first_not_of("0123456789", at), text.size());
    numerals.push_back({text.substr(0, at), text.substr(at, end - at), text.substr(end)});
  }
  return numerals;
}

/// One of `b4`, `row 2`, `2,4` or `[2]`.
bool may_start_square(const Numeral& numeral, int size) {
  const std::string_view name = numeral.name();
  std::string_view rest = numeral.after;
  const bool chess = name.size() == 1 && numeral.before.ends_with(name) && is_letter(name[0]) &&
                     name[0] - 'a' < size;
  const bool paired = !numeral.before.ends_with('x') && has_any(rest.substr(0, 1), " \t,;") &&
                      to_integer<int>(take_token(rest, " \t,;.)]}\"")).value_or(size + 1) <= size;
  return numeral.before.ends_with(" [") ||
         (numeral.value() <= size && (chess || paired || is_among(name, "row col column y")));
}

}  // namespace

bool adds_no_condition(std::string_view name, const Position& position) {
  return !position.board.regions.empty() &&
         is_among(lower_case(trim(name, " \t\"'")), "solution solutions answer colors colours");
}

// Two rows hold at most half as many stars as columns, so K stars need a size of 4K - 1. Any number
// that small is in doubt, in whatever language, unless it is named as something else. Beside the
// word or the sign for a star, so is any number below the size.
void check_stars(const TextLine& line, const Position& position) {
  if (position.board.regions.empty()) return;
  const std::string text = lower_case(folded(line.text));
  constexpr std::string_view kStars = "star|stern|estrella|étoile|csillag|★|☆|⭐|星";
  const bool starred = mentions(text, kStars);
  const int most = starred ? position.board.size - 1 : (position.board.size + 1) / 4;
  const auto may_count_stars = [&](const Numeral& numeral) {
    const bool numbers_the_puzzle =
        is_among(numeral.name(),
                 "id puzzleid no number level puzzle case day week seed version difficulty") ||
        numeral.before.ends_with('#');
    return numeral.value() > 1 && numeral.value() <= most && numeral.digits[0] != '0' &&
           (!numbers_the_puzzle || numeral.after.starts_with('*') ||
            mentions(numeral.after.substr(0, 10), kStars));
  };
  if (std::ranges::none_of(numerals_in(text), may_count_stars) && !has(text, "two not touch") &&
      !(starred &&
        mentions(text, "two|three|double|doppel|pair|zwei|dos|deux|két|二|两|双|三|★★|☆☆|⭐⭐")))
    return;
  throw read_error(line.number,
                   "{} may ask for more than one star in each row, column and region, and such "
                   "puzzles can't be solved; if it does not, remove it",
                   quote(trim(line.text)));
}

void check_beside(const TextLine& line, const Position& position) {
  const std::string text = lower_case(folded(trim(line.text)));
  if (is_date(text) || adds_no_condition(text.substr(0, text.find_first_of(":=")), position))
    return;
  check_stars(line, position);
  if (starts_like_comment(text)) return;
  const int size = position.board.size;
  const std::vector<Numeral> numerals = numerals_in(text);
  // Numbers with no word to explain them can only be the size, and perhaps one star.
  const bool bare = !has_letter(text) || has_only(text, "0123456789x ");
  const bool heads = line.number < position.line && !has_any(text, "[(") && !numerals.empty() &&
                     numerals[0].value() == size;
  for (const Numeral& numeral : numerals) {
    const bool fits = numeral.value() == size || (bare && numeral.value() == 1);
    if (!fits && (bare || is_among(numeral.name(), "n size")))
      throw read_error(line.number, "{0} does not give the size of this {1} x {1} board",
                       quote(trim(line.text)), size);
  }
  const auto is_square = [&](const Numeral& numeral) { return may_start_square(numeral, size); };
  const bool drawn = has(line.text, 'Q') && has_only(text, "qx.#_-| \t");
  if (!drawn && ((bare && heads) || std::ranges::none_of(numerals, is_square))) return;
  throw read_error(
      line.number,
      "{} may name squares, which can't be given here; remove it, or make it a comment",
      quote(trim(line.text)));
}

}  // namespace queens::formats
