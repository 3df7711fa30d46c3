#include "classics/maze/drawing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>

#include "classics/common/square_pictures.hpp"
#include "classics/maze/squares.hpp"

namespace queens::classics::maze {
namespace {

/// The floor, ruled into squares if they are large enough to be seen.
picture::Shape floor_of(const Maze& maze) {
  constexpr int kLongestRuled = 100;
  picture::Shape floor =
      picture::box({0, 0, 1.0 * maze.columns, 1.0 * maze.rows}, {.fill = "#fbf6ea"});
  if (std::max(maze.rows, maze.columns) > kLongestRuled) return floor;
  std::string rules;
  for (int row = 1; row < maze.rows; ++row) rules += fmt::format("M0 {}H{}", row, maze.columns);
  for (int column = 1; column < maze.columns; ++column)
    rules += fmt::format("M{} 0V{}", column, maze.rows);
  return floor + picture::path(rules, {.stroke = "#ddd3bc", .width = 0.03});
}

/// Gathers many small steps into few paths, since XML parsers refuse very long attributes.
class PathWriter {
 public:
  explicit PathWriter(const picture::Style& style) : style_(style) {}

  void draw(std::string_view steps) {
    constexpr std::size_t kLongest = 100'000;
    steps_ += steps;
    if (steps_.size() > kLongest) lift();
  }

  const picture::Shape& lift() {
    if (!steps_.empty()) drawn_ += picture::path(steps_, style_) + '\n';
    steps_.clear();
    return drawn_;
  }

 private:
  picture::Style style_;
  std::string steps_;
  picture::Shape drawn_;
};

picture::Shape solid_walls(const Maze& maze) {
  PathWriter pen({.fill = picture::kWall});
  for (int row = 0; row < maze.rows; ++row) {
    for (int column = 0; column < maze.columns; ++column) {
      const int first = column;
      while (column < maze.columns && !maze.open[index_of(maze, {row, column})]) ++column;
      if (column > first) pen.draw(fmt::format("M{0} {1}H{2}v1H{0}z", first, row, column));
    }
  }
  return pen.lift();
}

picture::Shape thin_walls(const Maze& maze) {
  if (maze.wall_below.empty()) return {};
  PathWriter pen({.stroke = picture::kInk, .width = 0.1});
  pen.draw(fmt::format("M0 0H{}V{}H0z", maze.columns, maze.rows));
  for (int row = 0; row < maze.rows; ++row) {
    for (int column = 0; column < maze.columns; ++column) {
      const std::size_t at = index_of(maze, {row, column});
      if (maze.wall_below[at]) pen.draw(fmt::format("M{} {}h1", column, row + 1));
      if (maze.wall_to_right[at]) pen.draw(fmt::format("M{} {}v1", column + 1, row));
    }
  }
  return pen.lift();
}

}  // namespace

picture::Ground ground_of(const Maze& maze, const Notation& notation) {
  return picture::with_coordinates(floor_of(maze) + solid_walls(maze) + thin_walls(maze), notation);
}

picture::Shape start_mark(Square square, double scale) {
  return counter(square, "S", {.fill = picture::kFocus}, picture::kPaper, 0.35 * scale);
}

picture::Shape end_mark(Square square, double scale) {
  return counter(square, "E", {.fill = picture::kGood}, picture::kPaper, 0.35 * scale);
}

}  // namespace queens::classics::maze
