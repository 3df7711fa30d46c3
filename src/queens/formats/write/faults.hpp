// Faults in words.
#pragma once

#include <string>
#include <string_view>

#include <queens/types.hpp>

#include "queens/board/obstacle.hpp"
#include "text/line.hpp"
#include "text/notation.hpp"

namespace queens::formats {

/// Such as "(1,2) and (3,2) attack each other along column 2".
std::string describe(const Fault& fault, const Notation& notation);

/// What is wrong with the second square, such as "attacked by (1,2) along column 2".
std::string describe_for_second(const Fault& fault, const Notation& notation);

/// Such as "row 3 has no free square".
std::string describe(const Obstacle& obstacle, const Notation& notation);

/// The single words that JSON uses.
std::string_view keyword(Fault::Kind kind);
std::string_view keyword(Line::Kind kind);

}  // namespace queens::formats
