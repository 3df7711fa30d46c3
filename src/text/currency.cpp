#include "text/currency.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "text/error.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace queens::formats {
namespace {

/// Each is the spellings of one currency. A sign such as $ belongs to several.
constexpr auto kCurrencies = std::to_array<std::string_view>({
    "$ us$ usd", "$ c$ ca$ cad", "$ a$ au$ aud", "$ nz$ nzd", "$ hk$ hkd",   "$ s$ sgd",
    "$ mxn",     "r$ brl",       "€ eur euro",   "£ gbp",     "¥ ￥ jpy 円", "¥ ￥ cny rmb 元",
    "₹ rs inr",  "₩ krw 원",     "₽ rub руб",    "₴ uah грн", "₺ try tl",    "₪ ils",
    "fr chf",    "kr sek",       "kr nok",       "kr dkk",    "zł pln",      "kč czk",
    "ft huf",    "lei ron",      "лв bgn",       "rp idr",    "rm myr",      "zar",
});

std::string spelling_of(std::string_view unit) { return caseless(trim(unit, ".")); }

bool has_currency_sign(std::string_view unit) {
  while (!unit.empty()) {
    if (is_currency_sign(take_code_point(unit).value_or(0))) return true;
  }
  return false;
}

}  // namespace

bool may_be_currency(std::string_view unit) {
  constexpr std::size_t kLongest = 7;
  if (!has_currency_sign(unit) && !has_letter(unit)) return false;
  if (count_graphemes(unit) > kLongest) return false;
  for (std::string_view rest = unit; !rest.empty();) {
    const char32_t c = take_code_point(rest).value_or(0);
    if (!is_alphabetic(c) && !is_currency_sign(c) && c != U'.' && c != U'/') return false;
  }
  const std::string word = spelling_of(unit);
  return !is_among(
             word,
             "k m b mn bn mio mln tsd million k€ m€ k$ m$ тыс млн 千 万 萬 亿 億 万円 万元") &&
         !is_among(word, "jan feb mar apr may jun jul aug sep oct nov dec");
}

bool is_currency(std::string_view unit) {
  const std::string word = spelling_of(unit);
  return has_currency_sign(unit) || std::ranges::any_of(kCurrencies, [&](auto spellings) {
           return is_among(word, spellings);
         });
}

bool same_currency(std::string_view one, std::string_view other) {
  if (one == other) return true;
  const std::string first = spelling_of(one);
  const std::string second = spelling_of(other);
  return first == second || std::ranges::any_of(kCurrencies, [&](std::string_view spellings) {
           return is_among(first, spellings) && is_among(second, spellings);
         });
}

bool is_amount(std::string_view text) {
  const std::optional<Written> number = parse_number(text);
  return number && (number->unit.empty() || is_currency(number->unit));
}

void OneCurrency::add(const Cell& cell, const std::string& unit, bool is_zero) {
  const auto refuse_word = [](const Cell& slip) {
    throw read_error(slip.line, "{} is not a number", quote(slip.text));
  };
  if (unit.empty()) {
    const bool is_first = !is_zero && !std::exchange(has_bare_number_, true);
    if (is_first && with_unit_ && !is_currency(unit_)) refuse_word(*with_unit_);
    return;
  }
  if (with_unit_ && unit == unit_) return;
  if (has_bare_number_ && !is_currency(unit)) refuse_word(cell);
  if (with_unit_ && !same_currency(unit_, unit)) {
    if (is_among(lower_case(unit), "cr dr"))
      throw read_error(cell.line, "CR and DR can't be read as signs; give one kind a minus sign");
    throw read_error(cell.line,
                     "{} and {}, on line {}, are not in the same currency, so they can't be added",
                     quote(cell.text), quote(with_unit_->text), with_unit_->line);
  }
  // After `$` and `USD`, `CAD` is a second currency.
  if (with_unit_ && !has_letter(unit)) return;
  with_unit_ = cell;
  unit_ = unit;
}

}  // namespace queens::formats
