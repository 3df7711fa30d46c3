// Boards as grids of text: ruled, or with the names of their regions.
#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include <queens/notation.hpp>

#include "text/sink.hpp"

namespace queens::formats {

/// What a ruled board shows.
struct GridCells {
  int size = 0;
  std::function<std::string(Square)> text{};
  std::size_t width = 1;  ///< Of every text that is not empty, in a terminal.
};

/// A ruled board, labelled as in chess while the letters last, and then by numbers from `base`.
void write_ruled_grid(const GridCells& cells, int base, Sink& sink);

/// Each square has its region's name, in brackets if it has a queen. The board must have regions.
void write_on_regions(const NamedBoard& named, const std::function<bool(Square)>& has_queen,
                      Sink& sink);

}  // namespace queens::formats
