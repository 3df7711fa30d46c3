// The chequered board that every SVG picture starts from.
#pragma once

#include "text/sink.hpp"

namespace queens::formats {

/// The squares of a board, each one unit, from the origin.
void draw_chequers(int rows, int columns, Sink& sink);

}  // namespace queens::formats
