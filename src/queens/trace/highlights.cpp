#include "queens/trace/highlights.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

namespace queens::tracing {

std::string columns_member(std::span<const Square> queens) {
  std::vector<int> columns(queens.size());
  for (const Square queen : queens) columns[queen.row] = queen.column + 1;
  return fmt::format(R"("columns":[{}])", fmt::join(columns, ","));
}

picture::Shape framed(Square square, std::string_view colour, bool dashed) {
  return picture::box(picture::frame_of(square, 0.05), {.stroke = colour, .dashed = dashed});
}

picture::Shape outlined(const Lane& lane, std::string_view colour) {
  const auto outside = [&](Square square) {
    return !std::ranges::binary_search(lane.squares, square);
  };
  std::string steps = "M0 0";
  for (const auto [row, column] : lane.squares) {
    if (outside({row - 1, column})) steps += fmt::format("M{} {}h1", column, row);
    if (outside({row + 1, column})) steps += fmt::format("M{} {}h1", column, row + 1);
    if (outside({row, column - 1})) steps += fmt::format("M{} {}v1", column, row);
    if (outside({row, column + 1})) steps += fmt::format("M{} {}v1", column + 1, row);
  }
  return picture::path(steps, {.stroke = colour, .width = 0.1});
}

picture::Shape solved_frame(int size) {
  return picture::box({0, 0, 1.0 * size, 1.0 * size}, {.stroke = picture::kGood, .width = 0.13});
}

}  // namespace queens::tracing
