#include "classics/common/square_pictures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <string>

namespace queens::classics {
namespace {

constexpr double kRingRadius = 0.42;

/// Bold, and no larger than `size` or wider than `room`.
picture::Shape fitted(Square square, std::string_view words, std::string_view colour, double size,
                      double room) {
  picture::Lettering lettering{.size = size, .colour = colour, .bold = true};
  lettering.size *= std::min(1.0, room / picture::text_width(words, lettering));
  return picture::text(picture::centre_of(square), words, lettering);
}

}  // namespace

void open_picture(const picture::Ground& ground, std::string_view title, formats::Sink& sink) {
  const double pixels = std::min(48.0, 1600 / std::max(ground.frame.width, ground.frame.height));
  sink.put(picture::open_document(ground.frame, title, pixels));
  sink.put(ground.shapes);
  sink.put(ground.captions);
  sink.put('\n');
}

void draw_route(std::span<const Square> squares, const picture::Style& style, formats::Sink& sink) {
  constexpr std::size_t kMostAtOnce = 10'000;  // XML parsers refuse very long attributes.
  while (squares.size() > 1) {
    const std::size_t drawn = std::min(squares.size(), kMostAtOnce);
    std::string steps = "M";
    for (const Square square : squares.first(drawn))
      steps += fmt::format(" {}.5 {}.5", square.column, square.row);
    sink.put(picture::path(steps, style));
    sink.put('\n');
    squares = squares.subspan(drawn - 1);
  }
}

picture::Shape counter(Square square, std::string_view words, const picture::Style& style,
                       std::string_view ink, double radius) {
  return picture::circle(picture::centre_of(square), radius, style) +
         fitted(square, words, ink, 1.3 * radius, 1.75 * radius);
}

picture::Ground with_room_to_overstep(picture::Ground ground) {
  constexpr double kRoom = kOverstep + 0.26;
  const picture::Frame board = ground.bare_frame;
  picture::Frame& frame = ground.frame;
  const double right = std::max(frame.left + frame.width, board.left + board.width + kRoom);
  const double bottom = std::max(frame.top + frame.height, board.top + board.height + kRoom);
  frame.left = std::min(frame.left, board.left - kRoom);
  frame.top = std::min(frame.top, board.top - kRoom);
  frame.width = right - frame.left;
  frame.height = bottom - frame.top;
  return ground;
}

picture::Shape ring(Square square, std::string_view colour) {
  return picture::circle(picture::centre_of(square), kRingRadius,
                         {.stroke = colour, .width = 0.09});
}

picture::Shape arrow(picture::Point from, picture::Point to, std::string_view colour, double gap) {
  constexpr double kHead = 0.24;
  const double length = std::hypot(to.x - from.x, to.y - from.y);
  const picture::Point unit{(to.x - from.x) / length, (to.y - from.y) / length};
  const auto point = [&](double along, double across) {
    return fmt::format("{} {}", picture::number(from.x + (along * unit.x) - (across * unit.y)),
                       picture::number(from.y + (along * unit.y) + (across * unit.x)));
  };
  const double tip = length - gap;
  const double neck = tip - kHead;
  const double tail = std::min(kRingRadius, neck);
  return picture::path(fmt::format("M{} {} {} {} {} {} {}z", point(tail, -0.05), point(neck, -0.05),
                                   point(neck, -0.17), point(tip, 0), point(neck, 0.17),
                                   point(neck, 0.05), point(tail, 0.05)),
                       {.fill = colour, .stroke = picture::kPaper, .width = 0.02});
}

picture::Shape refusal(picture::Point at) {
  return picture::cross(at, 0.19, {.stroke = picture::kPaper, .width = 0.16}) +
         picture::cross(at, 0.19, {.stroke = picture::kBad, .width = 0.1});
}

picture::Shape score(Square square, int number) {
  return picture::box(picture::frame_of(square, 0.2),
                      {.fill = "#ffe27a", .stroke = picture::kInk, .width = 0.02}, 0.06) +
         fitted(square, std::to_string(number), picture::kInk, 0.44, 0.56);
}

}  // namespace queens::classics
