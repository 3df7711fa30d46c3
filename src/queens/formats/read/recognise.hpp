// Tells the form of a file from its first lines.
#pragma once

#include <optional>

#include "queens/formats/read/position.hpp"
#include "text/lines.hpp"

namespace queens::formats {

/// Removes a first line that only gives the size, `8` or `n = 8`, and returns the size.
std::optional<int> take_size_line(Lines& lines);

InputFormat recognise(Lines lines);

}  // namespace queens::formats
