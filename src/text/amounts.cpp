#include "text/amounts.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "text/error.hpp"
#include "text/strings.hpp"

namespace queens::formats {
namespace {

bool take_affix(std::string_view& text, std::string_view affix) {
  if (text.size() <= affix.size()) return false;
  if (equal_ignoring_case(text.substr(0, affix.size()), affix)) {
    text = trim(text.substr(affix.size()));
  } else if (equal_ignoring_case(text.substr(text.size() - affix.size()), affix)) {
    text = trim(text.substr(0, text.size() - affix.size()));
  } else {
    return false;
  }
  return true;
}

bool take_currency(std::string_view& text) {
  // A longer sign comes before its own beginning or end.
  constexpr auto kSigns = std::to_array<std::string_view>(
      {"US$", "CA$", "AU$", "NZ$", "HK$", "R$",  "C$",  "A$",  "$",   "€",   "£",   "¥",   "₹",
       "₩",   "₽",   "₺",   "₪",   "zł",  "Kč",  "USD", "EUR", "GBP", "CHF", "JPY", "CAD", "AUD",
       "INR", "CNY", "SEK", "NOK", "DKK", "PLN", "kr.", "kr",  "Fr.", "Rs.", "Rs"});
  return std::ranges::any_of(kSigns, [&](std::string_view sign) { return take_affix(text, sign); });
}

/// Leaves the bare number, and returns whether it is negative. Each kind of affix may come once.
bool take_affixes(std::string_view& text) {
  std::optional<bool> negative;
  bool currency = false;
  for (text = trim(text); text.size() > 1 && !(is_digit(text.front()) && is_digit(text.back()));) {
    if (!negative && text.front() == '(' && text.back() == ')') {
      text = trim(text.substr(1, text.size() - 2));
      negative = true;
    } else if (!negative && take_affix(text, "-")) {
      negative = true;
    } else if (!negative && text.front() == '+') {
      text = trim(text.substr(1));
      negative = false;
    } else if (!currency && take_currency(text)) {
      currency = true;
    } else {
      break;
    }
  }
  return negative.value_or(false);
}

/// The digits of a whole part, whose groups must be thousands, or lakhs as in 12,34,567.
std::optional<std::string> ungrouped(std::string_view whole, std::string_view separators) {
  std::string digits;
  for (bool first = true;; first = false) {
    const std::size_t end = whole.find_first_of(separators);
    const std::string_view group = whole.substr(0, end);
    if (first && end == kNowhere && group.empty()) return digits;
    if (!is_digits(group)) return std::nullopt;
    digits += group;
    if (end == kNowhere) return first || group.size() == 3 ? std::optional(digits) : std::nullopt;
    const bool lakh = group.size() == 2 && whole[end] == ',';
    if (first ? group.size() > 3 || group.front() == '0' : group.size() != 3 && !lakh) {
      return std::nullopt;
    }
    whole.remove_prefix(end + 1);
  }
}

struct Digits {
  bool negative = false;
  std::string digits{};
  int places = 0;
};

std::optional<Digits> digits_of(std::string_view text, DecimalMark mark) {
  Digits number{.negative = take_affixes(text)};
  const std::size_t e = text.find_first_of("eE");
  if (e != kNowhere) {
    const std::string_view power = text.substr(e + 1);
    const auto exponent = to_integer<short>(power.substr(power.starts_with('+') ? 1 : 0));
    if (!exponent) return std::nullopt;
    number.places = -*exponent;
    text = text.substr(0, e);
  }
  const std::size_t at = text.find(mark == DecimalMark::point ? '.' : ',');
  const std::string_view fraction = at == kNowhere ? "" : text.substr(at + 1);
  const auto whole = ungrouped(text.substr(0, at), mark == DecimalMark::point ? ",' _" : ".' _");
  number.digits = whole.value_or("?") + std::string(fraction);
  if (!is_digits(number.digits)) return std::nullopt;
  number.places += static_cast<int>(std::min<std::size_t>(fraction.size(), 1000));
  return number;
}

}  // namespace

std::optional<Decimal> parse_amount(std::string_view text, DecimalMark mark) {
  std::optional<Digits> number = digits_of(text, mark);
  if (!number) return std::nullopt;
  auto& [negative, digits, places] = *number;
  digits.erase(0, digits.find_first_not_of('0'));
  if (digits.empty()) return Decimal{0, std::clamp(places, 0, 2)};
  // Cents are kept, since totals should show them.
  for (; places > 2 && digits.back() == '0'; --places) digits.pop_back();
  if (places > kMaxDigits || std::ssize(digits) - std::min(places, 0) > kMaxDigits) {
    return std::nullopt;
  }
  Wide units = 0;
  for (const char digit : digits) units = (10 * units) + (digit - '0');
  units *= power_of_ten(-places);
  return Decimal{negative ? -units : units, std::max(places, 0)};
}

bool is_amount(std::string_view text) {
  return digits_of(text, DecimalMark::point) || digits_of(text, DecimalMark::comma);
}

MarkEvidence find_decimal_mark(std::span<const Cell> cells) {
  MarkEvidence evidence;
  for (const Cell& cell : cells) {
    const auto point = digits_of(cell.text, DecimalMark::point);
    const auto comma = digits_of(cell.text, DecimalMark::comma);
    if (point.has_value() != comma.has_value()) {
      return {point ? DecimalMark::point : DecimalMark::comma, std::nullopt};
    }
    if (point && point->places != comma->places && !evidence.in_doubt) evidence.in_doubt = cell;
  }
  return evidence;
}

void refuse_doubtful_amount(const Cell& cell) {
  throw read_error(Setting::decimal_mark, cell.line,
                   "{} could have decimals or thousands, and no other number shows which",
                   quote(cell.text));
}

Amounts read_amounts(std::span<const Cell> cells, DecimalMark mark, int fewest_places) {
  std::vector<Decimal> numbers;
  Amounts amounts{.places = fewest_places};
  for (const auto& [text, line] : cells) {
    if (const std::optional<Decimal> number = parse_amount(text, mark)) {
      amounts.places = std::max(amounts.places, numbers.emplace_back(*number).places);
    } else if (digits_of(text, mark)) {
      throw read_error(line, "{} has more than {} digits", quote(text), kMaxDigits);
    } else if (is_amount(text)) {
      throw read_error(Setting::decimal_mark, line, "{} is not a number with a decimal {}",
                       quote(text), mark == DecimalMark::point ? "point" : "comma");
    } else {
      throw read_error(line, "{} is not a number", text.empty() ? "an empty cell" : quote(text));
    }
  }
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const int shift = amounts.places - numbers[i].places;
    if (magnitude_of(numbers[i].units) >= power_of_ten(kMaxDigits - shift)) {
      throw read_error(cells[i].line, "{} has more than {} digits when given the {} of the others",
                       quote(cells[i].text), kMaxDigits, plural(amounts.places, "decimal place"));
    }
    amounts.units.push_back(numbers[i].units * power_of_ten(shift));
  }
  return amounts;
}

}  // namespace queens::formats
