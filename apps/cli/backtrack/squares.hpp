// Squares of a rectangle, as arguments and in answers.
#pragma once

#include <optional>
#include <span>
#include <string>

#include <queens/types.hpp>

#include "text/notation.hpp"
#include "text/sink.hpp"

namespace queens::cli {

/// Throws std::invalid_argument, naming the option, unless it is one square of the board.
Square parse_square(std::string_view option, const std::string& text,
                    const formats::Notation& notation);

/// On one line: in the notation, or as a JSON object.
void write_squares(std::span<const Square> squares, const formats::Notation& notation, bool json,
                   formats::Sink& sink);

}  // namespace queens::cli
