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

/// A ring round the square that a search stands on.
picture::Shape ring(Square square, std::string_view colour = picture::kFocus);

/// The number by which a strategy ranks a square.
picture::Shape score(Square square, int number);

}  // namespace queens::classics
