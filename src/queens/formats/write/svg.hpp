#pragma once

#include <cstddef>
#include <span>

#include <queens/types.hpp>

#include "text/sink.hpp"

namespace queens::formats {

/// One picture that shows all the solutions (at least one), in rows.
void write_svg(const Board& board, std::span<const Solution> solutions, Sink& sink);

}  // namespace queens::formats
