#pragma once

#include <string>

#include <queens/types.hpp>

#include "formats/notation.hpp"

namespace queens::formats {

/// Such as "(1,2) and (3,2) attack each other along column 2".
std::string describe(const Fault& fault, const Notation& notation);

}  // namespace queens::formats
