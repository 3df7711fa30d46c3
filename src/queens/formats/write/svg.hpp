#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include <queens/types.hpp>

#include "text/sink.hpp"

namespace queens::formats {

/// Defines the shape "#queen", which fills a square of one unit.
inline constexpr std::string_view kQueen =
    R"(<g id="queen" fill="#1d1d28"><path d="M.27 .72L.15 .32L.33 .52L.33 .23L.44 .5L.5 .19)"
    R"(L.56 .5L.67 .23L.67 .52L.85 .32L.73 .72Z"/><rect x=".24" y=".75" width=".52" height=".1")"
    R"( rx=".04"/><circle cx=".15" cy=".3" r=".05"/><circle cx=".33" cy=".21" r=".05"/>)"
    R"(<circle cx=".5" cy=".17" r=".05"/><circle cx=".67" cy=".21" r=".05"/>)"
    R"(<circle cx=".85" cy=".3" r=".05"/></g>)"
    "\n";

/// Thick lines between the regions, if there are any.
void draw_region_borders(const Board& board, Sink& sink);

/// One picture that shows all the solutions (at least one), in rows.
void write_svg(const Board& board, std::span<const Solution> solutions, Sink& sink);

}  // namespace queens::formats
