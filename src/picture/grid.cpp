#include "picture/grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace queens::picture {
namespace {

/// The least of 1, 2, 5, 10, 20 and so on that is at least `least`.
int round_interval(double least) {
  for (int power = 1;; power *= 10) {
    for (const int factor : {1, 2, 5}) {
      if (factor * power >= least) return factor * power;
    }
  }
}

}  // namespace

Shape chequers(int rows, int columns) {
  // A dashed line draws a row's dark squares. As in chess, the bottom left one is dark.
  Shape shape = fmt::format(R"(<rect width="{}" height="{}" fill="#f3e6cb"/>)", columns, rows);
  shape += R"(<path fill="none" stroke="#d2b287" stroke-dasharray="1" d=")";
  for (int row = 0; row < rows; ++row)
    shape += fmt::format("M{} {}.5H{}", (rows - 1 - row) % 2, row, columns);
  return shape + R"("/>)";
}

Ground with_coordinates(Shape shapes, const Notation& notation) {
  const int rows = notation.size;
  const int columns = notation.width.value_or(rows);
  const int longest = std::max(rows, columns);
  // The letters keep their size on the page as the board grows.
  const Lettering lettering{.size = std::max({0.22, std::min(longest / 24.0, 0.5), longest / 48.0}),
                            .colour = kQuiet};
  const double widest = text_width(fmt::format("{}", longest), lettering);
  const int interval = notation.chess ? 1 : round_interval(1.3 * widest);
  const double across = widest + (0.8 * lettering.size);
  const double down = 1.6 * lettering.size;
  const double edge = 0.3 * lettering.size;

  Shape captions;
  for (int index = 0; index < longest; ++index) {
    if ((index + notation.base) % interval != 0) continue;
    if (index < rows)
      captions +=
          text({-across / 2, index + 0.5}, notation.label({Line::Kind::row, index}), lettering);
    if (index < columns) {
      captions += text({index + 0.5, notation.chess ? rows + (down / 2) : -down / 2},
                       notation.label({Line::Kind::column, index}), lettering);
    }
  }
  const Frame board{0, 0, 1.0 * columns, 1.0 * rows};
  const double overhang = std::max(edge, (widest - 1) / 2);  // Of the last column's number.
  return {.frame = {-across, notation.chess ? -edge : -down, columns + across + overhang,
                    rows + down + edge},
          .shapes = std::move(shapes) + box(board, {.stroke = kInk, .width = 0.05}),
          .captions = captions,
          .bare_frame = {-0.03, -0.03, columns + 0.06, rows + 0.06}};
}

}  // namespace queens::picture
