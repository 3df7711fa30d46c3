// The ways in for a file of positions or a board. They throw ReadError.
#pragma once

#include <string>

#include "queens/formats/read/position.hpp"

namespace queens::formats {

/// Calls `visit` for each position in the file, in linear time. An error may come after some
/// positions have been visited. It is one if there are none.
void read_positions(std::string bytes, const ReadOptions& options, const PositionVisitor& visit);

/// The file's one board, whose queens become given ones. Here a grid of labels is regions.
Position read_board(std::string bytes, const ReadOptions& options);

}  // namespace queens::formats
