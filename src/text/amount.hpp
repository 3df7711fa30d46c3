// One amount that someone has typed.
#pragma once

#include <optional>
#include <string_view>

#include <queens/decimal.hpp>

namespace queens {

/// Such as `1.021,70 €`. If either decimal mark would fit, it has `mark`. `what` is the subject of
/// an error's message.
Decimal parse_amount(std::string_view what, std::string_view text,
                     std::optional<DecimalMark> mark = {});

}  // namespace queens
