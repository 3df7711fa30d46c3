// A square of a rectangle, as an argument.
#pragma once

#include <string>
#include <string_view>

#include <queens/notation.hpp>
#include <queens/types.hpp>

namespace queens::cli {

/// Throws std::invalid_argument, naming the option, unless it is one square of the board.
Square parse_square(std::string_view option, const std::string& text, const Notation& notation);

}  // namespace queens::cli
