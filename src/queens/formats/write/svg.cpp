// A square is one unit. The queen is a drawn shape, so that no font is needed.
#include "queens/formats/write/svg.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include <queens/write.hpp>

#include "queens/board/rules.hpp"
#include "text/chequers.hpp"

namespace queens::formats {
namespace {

/// Thick borders tell the regions apart where the colours can't, as on a black and white print.
void draw_regions(const Board& board, Sink& sink) {
  for (int i = 0; i < std::ssize(board.regions); ++i) {
    const auto [row, column] = std::div(i, board.size);
    sink.put(fmt::format(
        R"(<rect x="{}" y="{}" width="1" height="1" fill="#{:06x}" stroke="#777" stroke-width=".015"/>)",
        column, row, region_colour(board.regions[i])));
  }
  draw_region_borders(board, sink);
}

void draw_forbidden(const Board& board, Sink& sink) {
  const Rules rules(board);
  sink.put(R"(<path fill="#55555f" d="M0 0)");
  for (int row = 0; row < board.size; ++row) {
    for (int column = 0; column < board.size; ++column) {
      if (rules.forbids({row, column})) sink.put(fmt::format("M{} {}h1v1h-1z", column, row));
    }
  }
  sink.put(R"("/>)");
}

void define_board(const Board& board, Sink& sink) {
  sink.put(R"(<g id="board">)");
  board.regions.empty() ? draw_chequers(board.size, board.size, sink) : draw_regions(board, sink);
  if (board.has_conditions()) draw_forbidden(board, sink);
  sink.put(fmt::format(R"(<rect width="{0}" height="{0}" fill="none" stroke="#1d1d28")"
                       R"( stroke-width=".06"/></g>)"
                       "\n",
                       board.size));
}

}  // namespace

void draw_region_borders(const Board& board, Sink& sink) {
  std::string borders;
  for (int i = 0; i < std::ssize(board.regions); ++i) {
    const auto [row, column] = std::div(i, board.size);
    const int region = board.regions[i];
    if (row > 0 && board.regions[i - board.size] != region)
      borders += fmt::format("M{} {}h1", column, row);
    if (column > 0 && board.regions[i - 1] != region)
      borders += fmt::format("M{} {}v1", column, row);
  }
  if (borders.empty()) return;
  sink.put(fmt::format(
      R"(<path stroke="#1d1d28" stroke-width=".06" stroke-linecap="square" d="{}"/>)", borders));
}

void write_svg(const Board& board, std::span<const Solution> solutions, Sink& sink) {
  const int count = static_cast<int>(solutions.size());
  const int across = static_cast<int>(std::ceil(std::sqrt(count)));
  const int pitch = board.size + 1;
  const int width = across * pitch;
  const int height = (count + across - 1) / across * pitch;
  const double scale = std::min(48.0, 1600.0 / width);

  sink.put(fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink")"
      R"( width="{0:.0f}" height="{1:.0f}" viewBox="-.5 -.5 {2} {3}" role="img">)"
      "\n<title>Queens on a {4} by {4} board</title>\n<defs>\n",
      width * scale, height * scale, width, height, board.size));
  sink.put(kQueen);
  define_board(board, sink);
  sink.put("</defs>\n");
  for (int index = 0; index < count; ++index) {
    sink.put(fmt::format(R"svg(<g transform="translate({} {})"><use xlink:href="#board"/>)svg",
                         index % across * pitch, index / across * pitch));
    const Solution& solution = solutions[index];
    for (std::size_t row = 0; row < solution.size(); ++row) {
      sink.put(fmt::format(R"(<use xlink:href="#queen" x="{}" y="{}"/>)", solution[row], row));
    }
    sink.put("</g>\n");
  }
  sink.put("</svg>\n");
}

}  // namespace queens::formats
