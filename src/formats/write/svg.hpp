#pragma once

#include <cstddef>
#include <span>

#include <queens/types.hpp>

#include "formats/write/sink.hpp"

namespace queens::formats {

inline constexpr std::size_t kMaxPictures = 1000;

/// The squares of a board, each one unit, from the origin.
void draw_chequers(int rows, int columns, Sink& sink);

/// One picture that shows all the solutions (at least one), in rows.
void write_svg(const Board& board, std::span<const Solution> solutions, Sink& sink);

}  // namespace queens::formats
