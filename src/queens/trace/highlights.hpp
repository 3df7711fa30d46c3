// The words and marks that every strategy's replay uses.
#pragma once

#include <span>
#include <string>

#include "picture/shapes.hpp"
#include "queens/trace/placer.hpp"

namespace queens::tracing {

/// `"columns":[3,1,4,2]`: the column of each row's queen, counting from 1.
std::string columns_member(std::span<const Square> queens);

/// A frame just inside a square.
picture::Shape framed(Square square, std::string_view colour, bool dashed = false);

/// A frame round a row, a column or a region.
picture::Shape outlined(const Lane& lane, std::string_view colour);

/// A frame round a solved board.
picture::Shape solved_frame(int size);

}  // namespace queens::tracing
