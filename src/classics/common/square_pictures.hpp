// What the pictures of paths over squares share.
#pragma once

#include <span>
#include <string_view>

#include "picture/grid.hpp"
#include "text/sink.hpp"

namespace queens::classics {

/// Opens an SVG file, of at most about 1,600 pixels, and draws the ground.
void open_picture(const picture::Ground& ground, std::string_view title, formats::Sink& sink);

/// A line through the squares' centres. There may be millions.
void draw_route(std::span<const Square> squares, const picture::Style& style, formats::Sink& sink);

/// A disc with a letter or a number, which is made to fit.
picture::Shape counter(Square square, std::string_view words, const picture::Style& style,
                       std::string_view ink, double radius);

/// How far beyond the board's edge a move that leaves it is shown, and the room for that.
inline constexpr double kOverstep = 0.22;
picture::Ground with_room_to_overstep(picture::Ground ground);

/// A ring round the square that a search stands on.
picture::Shape ring(Square square, std::string_view colour = picture::kFocus);

/// A move that is being tried. It starts outside the ring at `from`, and stops `gap` short of `to`.
picture::Shape arrow(picture::Point from, picture::Point to, std::string_view colour,
                     double gap = 0);

/// Where a move is rejected. It shows on any colour.
picture::Shape refusal(picture::Point at);

/// The number by which a strategy ranks a square.
picture::Shape score(Square square, int number);

}  // namespace queens::classics
