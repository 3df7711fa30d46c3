#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

#include <queens/classics/maze.hpp>

#include "tests/unit/reading/typing.hpp"
#include "text/strings.hpp"

namespace queens::tests {
namespace {

using classics::maze::Maze;

/// Its ends are open, and may be one square.
Maze any_maze(int least_side, bool thin) {
  Maze maze{.rows = pick(least_side, 6), .columns = pick(least_side, 6)};
  maze.from = {pick(0, maze.rows - 1), pick(0, maze.columns - 1)};
  maze.to = {pick(0, maze.rows - 1), pick(0, maze.columns - 1)};
  for (int i = 0; i < maze.rows * maze.columns; ++i) {
    const Square square{i / maze.columns, i % maze.columns};
    maze.open.push_back(square == maze.from || square == maze.to || pick(0, 2) > 0);
    if (!thin) continue;
    maze.wall_below.push_back(square.row < maze.rows - 1 && pick(0, 1) == 1);
    maze.wall_to_right.push_back(square.column < maze.columns - 1 && pick(0, 1) == 1);
  }
  return maze;
}

bool is_same_maze(const Maze& one, const Maze& other) {
  return one.columns == other.columns && one.open == other.open && one.from == other.from &&
         one.to == other.to && one.wall_below == other.wall_below &&
         one.wall_to_right == other.wall_to_right;
}

/// Among spaces a blank line might be an open row, and in a matrix 0s might join the marked ends.
bool is_fair_doubt(std::string_view message, std::string_view marks, bool marked) {
  return (marks == " #" && has(message, "blank line")) ||
         (marks == "10" && marked && has(message, "an open square"));
}

/// A drawing whose unmarked end is a wall would be refused.
void put_ends_in_corners(Maze& maze, bool is_drawn) {
  maze.from = {};
  maze.to = {maze.rows - 1, maze.columns - 1};
  maze.open.front() = true;
  if (is_drawn) maze.open.back() = true;
}

TEST(Reading, Mazes) {
  expect_round_trips([](std::string& text) {
    Maze written = any_maze(3, false);
    const bool marked = written.from != written.to && pick(0, 1) == 1;
    const std::string marks = one_of({"10", ".#", ".X", "o@", " #"});
    if (!marked) put_ends_in_corners(written, marks != "10");
    const auto cell = [&](int row, int column) -> std::string {
      if (marked && Square{row, column} == written.from) return "S";
      if (marked && Square{row, column} == written.to) return "E";
      return marks.substr(written.open[(row * written.columns) + column] ? 0 : 1, 1);
    };
    const auto touching = [&](int row) {
      return joined(each(written.columns, [&](int column) { return cell(row, column); }), "");
    };
    Texts lines = marks == " #" ? each(written.rows, touching)
                                : laid_out(written.rows, written.columns, cell, true);
    const auto all = [&](const auto& holds) { return std::ranges::all_of(lines, holds); };
    const bool like_margin = marks == " #" && (all([](auto& line) { return line[0] == ' '; }) ||
                                               all([](auto& line) { return line.back() == ' '; }));
    if (lines[0].starts_with('|') && marks != "10") return true;  // In a drawing a bar is a wall.
    if (pick(0, 3) == 0) {
      const std::string size = fmt::format("{} {}", written.rows, written.columns);
      lines.insert(lines.begin(),
                   one_of({size, "The first maze", "Maze 1", "2026-03-10", "# a maze to solve"}));
    }
    text = saved(lines);
    try {
      return is_same_maze(classics::maze::read(text), written);
    } catch (const ReadError& error) {
      // An open first or last column is refused, since it might be a margin.
      if (like_margin || is_fair_doubt(error.what(), marks, marked)) return true;
      throw;
    }
  });
}

TEST(Reading, DrawnMazesAsTheyAreWritten) {
  namespace maze = classics::maze;
  expect_property([] {
    const Maze written = any_maze(1, pick(0, 1) == 1);
    std::string text;
    maze::write(written, maze::solve(written).answer.value_or(""), maze::Format::drawing,
                [&](std::string_view piece) { text += piece; });
    RC_LOG() << text;
    RC_ASSERT(is_same_maze(maze::read(text), written));
  });
  EXPECT_THROW(maze::write({1, 3, {true, false, true}, {0, 0}, {0, 2}}, "RR", maze::Format::drawing,
                           [](std::string_view) {}),
               std::invalid_argument);
}

}  // namespace
}  // namespace queens::tests
