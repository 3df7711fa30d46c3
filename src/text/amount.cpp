#include "text/amount.hpp"

#include <fmt/format.h>

#include <stdexcept>

#include <queens/notice.hpp>

#include "text/currency.hpp"
#include "text/numbers.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace queens {

Decimal parse_amount(std::string_view what, std::string_view text,
                     std::optional<DecimalMark> mark) {
  using namespace formats;
  // A word that is no known currency must stand apart, since `3OO` is a slip.
  const bool plain = is_amount(text) || has(folded(trim(text)), ' ');
  const Written number = plain ? parse_number(text).value_or(Written{}) : Written{};
  const std::optional<Decimal> point = value_of(number, DecimalMark::point);
  const std::optional<Decimal> comma = value_of(number, DecimalMark::comma);
  if (!point && !comma) {
    throw std::invalid_argument(fmt::format("{} must be an amount of at most {} digits, not {}",
                                            what, Decimal::kMaxDigits, quote(text)));
  }
  if (point && comma && !mark && has_any(number.figures, ".,")) {
    throw InputError({fmt::format("{} {} could have decimals or thousands", what, quote(text)),
                      0,
                      {Setting::decimal_mark}});
  }
  return (!point || (comma && mark == DecimalMark::comma) ? comma : point).value();
}

}  // namespace queens
