#include "queens/formats/write/position.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <string>
#include <vector>

#include <queens/write.hpp>

#include "queens/board/rules.hpp"

namespace queens::formats {
namespace {

using picture::Shape;

/// The queen is a drawn shape, so that no font is needed. She takes her colour from her `use`.
constexpr std::string_view kDefinitions =
    R"(<defs><g id="queen"><path d="M.27 .72L.15 .32L.33 .52L.33 .23L.44 .5L.5 .19)"
    R"(L.56 .5L.67 .23L.67 .52L.85 .32L.73 .72Z"/><rect x=".24" y=".75" width=".52" height=".1")"
    R"( rx=".04"/><circle cx=".15" cy=".3" r=".05"/><circle cx=".33" cy=".21" r=".05"/>)"
    R"(<circle cx=".5" cy=".17" r=".05"/><circle cx=".67" cy=".21" r=".05"/>)"
    R"(<circle cx=".85" cy=".3" r=".05"/></g>)"
    R"(<pattern id="hatching" width="20" height="20" patternUnits="userSpaceOnUse")"
    R"svg( patternTransform="rotate(45) scale(.01)"><rect width="20" height="20" fill="#a39a8e"/>)svg"
    R"(<rect width="5" height="20" fill="#2c2218"/></pattern></defs>)";

/// Path data for the squares that pass `test`, a run of them at a time.
std::string outline_of(int size, const auto& test) {
  std::string steps;
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      const int first = column;
      while (column < size && test(Square{row, column})) ++column;
      if (column > first) steps += fmt::format("M{0} {1}h{2}v1h-{2}z", first, row, column - first);
    }
  }
  return steps;
}

/// Thick borders tell the regions apart where the colours can't, as on a black and white print.
Shape paint_regions(const Board& board) {
  Shape tiles;
  std::string borders = "M0 0";
  for (int i = 0; i < std::ssize(board.regions); ++i) {
    const auto [row, column] = std::div(i, board.size);
    const int region = board.regions[i];
    const std::string colour = fmt::format("#{:06x}", region_colour(region));
    tiles += picture::box(picture::frame_of({row, column}),
                          {.fill = colour, .stroke = "#777", .width = 0.015});
    if (row > 0 && board.regions[i - board.size] != region)
      borders += fmt::format("M{} {}h1", column, row);
    if (column > 0 && board.regions[i - 1] != region)
      borders += fmt::format("M{} {}v1", column, row);
  }
  return tiles + picture::path(borders, {.stroke = picture::kInk, .width = 0.06});
}

/// Each region's name, in a corner of its first square.
Shape name_regions(const NamedBoard& named) {
  const Board& board = named.board;
  Shape names;
  std::vector<bool> done(board.size);
  for (int i = 0; i < std::ssize(board.regions); ++i) {
    const int region = board.regions[i];
    if (done[region]) continue;
    done[region] = true;
    const auto [row, column] = std::div(i, board.size);
    names += picture::text({column + 0.08, row + 0.19},
                           named.notation.label({Line::Kind::region, region}),
                           {.size = 0.24, .anchor = picture::Lettering::Anchor::start});
  }
  return names;
}

}  // namespace

picture::Ground draw_ground(const NamedBoard& named) {
  const Board& board = named.board;
  Shape shapes(kDefinitions);
  shapes +=
      board.regions.empty() ? picture::chequers(board.size, board.size) : paint_regions(board);
  const Rules rules(board);
  const std::string blocked =
      outline_of(board.size, [&](Square square) { return rules.forbids(square); });
  if (!blocked.empty()) shapes += picture::path(blocked, {.fill = picture::kWall});
  picture::Ground ground = picture::with_coordinates(shapes, named.notation);
  ground.captions += name_regions(named);
  return ground;
}

Shape draw_queen(Square square, std::string_view colour) {
  return fmt::format(R"(<use xlink:href="#queen" x="{}" y="{}" fill="{}"/>)", square.column,
                     square.row, colour);
}

Shape draw_given_queen(Square square) {
  return picture::circle(picture::centre_of(square), 0.46,
                         {.fill = picture::kPaper, .stroke = picture::kInk, .width = 0.035}) +
         draw_queen(square);
}

Shape draw_attacks(const Board& board, Square queen) {
  const auto attacked = [&](Square square) {
    return square != queen && attack(board, queen, square).has_value();
  };
  return picture::path("M0 0" + outline_of(board.size, attacked), {.fill = "url(#hatching)"});
}

}  // namespace queens::formats
