#pragma once

#include <queens/types.hpp>

#include "text/sink.hpp"

namespace queens::formats {

/// A ruled board, labelled as in chess while the letters last, and then by numbers from `base`.
void write_ruled_grid(const Board& board, const Solution& solution, int base, Sink& sink);

}  // namespace queens::formats
