// The one way in for a file of positions.
#pragma once

#include <string>

#include "formats/read/position.hpp"

namespace queens::formats {

/// Calls `visit` for each position in the file, in linear time. Throws ReadError, which may come
/// after some positions have been visited, and also if there are none.
void read_positions(std::string bytes, ReadOptions options, const PositionVisitor& visit);

}  // namespace queens::formats
