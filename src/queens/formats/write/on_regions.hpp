// Queens on the grid of their regions' names.
#pragma once

#include <functional>

#include <queens/notation.hpp>

#include "text/sink.hpp"

namespace queens::formats {

/// Each square has its region's name, in brackets if it has a queen. The board must have regions.
void write_on_regions(const NamedBoard& named, const std::function<bool(Square)>& has_queen,
                      Sink& sink);

}  // namespace queens::formats
