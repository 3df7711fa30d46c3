// Mazes with thin walls between their cells. Lines of posts and lines of cells take turns:
//
//     +---+---+        o---o---o
//     | S     |        | S   G |
//     +---+   +        o---o---o
#include <algorithm>
#include <numeric>
#include <utility>

#include "classics/maze/grid.hpp"
#include "classics/maze/read/forms.hpp"
#include "text/error.hpp"
#include "text/strings.hpp"

namespace queens::classics::maze {
namespace {

constexpr std::string_view kPosts = "+o";
constexpr std::string_view kSolidCell = " # ";

struct Spacing {
  std::size_t indent = 0;
  std::size_t pitch = 0;  ///< From one post to the next.
};

bool is_posts(const MazeRow& row) {
  return !row.is_blank() && has(kPosts, trim(row.marks).front());
}

Spacing spacing_of(const MazeRows& rows) {
  Spacing spacing{rows.front().marks.find_first_not_of(' ')};
  for (const MazeRow& row : rows) {
    if (!is_posts(row)) continue;
    for (std::size_t at = spacing.indent; at < row.marks.size(); ++at) {
      if (has(kPosts, row.marks[at])) spacing.pitch = std::gcd(spacing.pitch, at - spacing.indent);
    }
  }
  return spacing;
}

bool is_cells(const MazeRows& rows) {
  if (rows.size() < 3 || !has(rows[0].marks, '-') || any_has(rows, "X@")) return false;
  const auto [indent, pitch] = spacing_of(rows);
  const bool as_written = pitch == kSolidCell.size() + 1;
  for (const MazeRow& row : rows) {
    for (std::size_t at = 0; (at = row.marks.find('#', at)) != kNowhere; ++at) {
      if (!as_written || (at - indent) % pitch != 2) return false;  // A thick wall.
    }
  }
  // A frame around a drawing has posts only at its corners.
  const bool one_column = pitch <= kSolidCell.size() + 1 && is_posts(rows[2]);
  return pitch >= 2 && (one_column || trim(rows[0].marks).size() > pitch + 1);
}

/// Where lines of - and lines of | only take turns, a path by characters would cut their corners.
void require_posts(const MazeRows& rows) {
  const MazeRow& top = *std::ranges::find_if_not(rows, &MazeRow::is_blank);
  if (is_posts(top) || !has(top.marks, '-') || !any_has(rows, "|") || any_has(rows, "#Xx@")) return;
  const auto across = [](const MazeRow& row) { return has(row.marks, '-'); };
  const auto both = [&](const MazeRow& row) { return across(row) && has(row.marks, '|'); };
  const bool frame = has_only(trim(top.marks), "-") && std::ranges::count_if(rows, across) <= 2;
  if (frame || std::ranges::any_of(rows, both)) return;
  throw read_error(Setting::input_format, top.line, phrase("read.maze.no_corners"));
}

class CellReader {
 public:
  CellReader(const MazeRows& rows, const Notify& notify)
      : rows_(rows), notify_(notify), spacing_(spacing_of(rows)) {}

  Maze read(const ChooseEnds& choose) {
    const std::size_t width = rows_.front().marks.size() - spacing_.indent;
    if (spacing_.pitch < 2 || rows_.size() < 3) refuse(0, phrase("read.maze.no_posts"));
    if (rows_.size() % 2 == 0) refuse(rows_.size() - 1, phrase("read.maze.last_posts"));
    if ((width - 1) % spacing_.pitch != 0) refuse(0, phrase("read.maze.end_post"));
    maze_.rows = static_cast<int>(rows_.size() / 2);
    maze_.columns = static_cast<int>(width / spacing_.pitch);
    const std::size_t cells = static_cast<std::size_t>(maze_.rows) * maze_.columns;
    maze_.open.assign(cells, true);
    maze_.wall_below.resize(cells);
    maze_.wall_to_right.resize(cells);
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      row % 2 == 0 ? read_posts(row) : read_cells(row);
    }
    settle_ends(choose(maze_.rows, maze_.columns));
    return std::move(maze_);
  }

 private:
  [[noreturn]] void refuse(std::size_t row, const Phrase& fault) const {
    throw read_error(Setting::input_format, rows_[row].line,
                     phrase("read.maze.cells", {{"fault", fault}}));
  }

  [[nodiscard]] char on_post(std::size_t row, int column) const {
    return rows_[row].marks[spacing_.indent + (column * spacing_.pitch)];
  }

  [[nodiscard]] std::string_view between_posts(std::size_t row, int column) const {
    return std::string_view(rows_[row].marks)
        .substr(spacing_.indent + (column * spacing_.pitch) + 1, spacing_.pitch - 1);
  }

  /// A start or an end may also be marked in a gap of the outer wall.
  void read_marks(std::string_view marks, Square cell, std::size_t row) {
    if (has_any(marks, kDrawing.starts) && std::exchange(start_, cell).value_or(cell) != cell)
      throw read_error(rows_[row].line, phrase("read.maze.second_start"));
    if (has_any(marks, kDrawing.ends)) goals_.push_back(cell);
  }

  void read_posts(std::size_t row) {
    const int below = static_cast<int>(row / 2);
    for (int column = 0; column < maze_.columns; ++column) {
      const std::string_view piece = between_posts(row, column);
      const bool wall = has_only(piece, "-");
      if (!wall && has_any(piece, kDrawing.walls))
        refuse(row, phrase("read.maze.part_wall", {{"text", quote(piece)}}));
      const Square cell{std::max(below - 1, 0), column};
      if (below > 0 && below < maze_.rows) {
        maze_.wall_below[index_of(maze_, cell)] = wall;
      } else if (!wall) {
        doors_.push_back(cell);
      }
      read_marks(piece, cell, row);
    }
  }

  void read_cells(std::size_t row) {
    for (int column = 0; column <= maze_.columns; ++column) {
      const char side = on_post(row, column);
      if (side != '|' && has(kDrawing.walls, side)) refuse(row, phrase("read.maze.side_wall"));
      const Square left{static_cast<int>(row / 2), std::max(column - 1, 0)};
      if (column > 0 && column < maze_.columns) {
        maze_.wall_to_right[index_of(maze_, left)] = side == '|';
      } else if (side != '|') {
        doors_.push_back(left);
      }
      read_marks({&side, 1}, left, row);
      if (column == maze_.columns) return;
      const std::string_view inside = between_posts(row, column);
      maze_.open[index_of(maze_, {left.row, column})] = inside != kSolidCell;
      if (inside != kSolidCell && has_any(inside, kDrawing.walls))
        refuse(row, phrase("read.maze.wall_in_cell", {{"cell", column + 1}}));
      read_marks(inside, {left.row, column}, row);
    }
  }

  void settle_ends(const Ends& chosen) {
    const Square last{maze_.rows - 1, maze_.columns - 1};
    maze_.from = start_.value_or(Square());
    maze_.to = goals_.empty() ? last : goals_.front();
    chosen.put_in(maze_);
    if (!start_ && goals_.empty() && doors_.size() == 2) {
      chosen.put_at_gaps(maze_, doors_.front(), doors_.back());
      if (doors_ != std::vector{Square(), last} && !(chosen.from && chosen.to))
        tell(phrase("read.maze.two_gaps"));
    }

    if (goals_.size() < 2 || chosen.to) return;
    // A micromouse may stop at any cell of its goal.
    maze_.to = maze_.from;
    Budget unlimited;
    const Grid grid(maze_, unlimited);
    const std::vector<int> distances = grid.distances(unlimited);
    const auto distance_to = [&](Square goal) {
      return static_cast<unsigned>(distances[grid.cell_of(goal)]);
    };
    maze_.to = std::ranges::min(goals_, {}, distance_to);
    tell(phrase(
        "read.maze.nearest_goal",
        {{"goals", goals_.size()}, {"row", maze_.to.row + 1}, {"column", maze_.to.column + 1}}));
  }

  void tell(const Phrase& message) const {
    if (notify_) notify_({message, 0, {Setting::to}});
  }

  const MazeRows& rows_;
  const Notify& notify_;
  Spacing spacing_;
  Maze maze_;
  std::optional<Square> start_;
  std::vector<Square> goals_;
  std::vector<Square> doors_;
};

}  // namespace

std::optional<Maze> maze_of_cells(const MazeRows& rows, bool named, const ChooseEnds& choose,
                                  const Notify& notify) {
  if (!named) require_posts(rows);
  if (!named && !is_posts(*std::ranges::find_if_not(rows, &MazeRow::is_blank))) return std::nullopt;
  // A blank line is a row of cells where one is due, and can't be a line of posts.
  MazeRows kept;
  for (std::size_t at = 0; at < rows.size(); ++at) {
    const bool due = kept.size() % 2 == 1 && at + 1 < rows.size() && is_posts(rows[at + 1]);
    if (due || !rows[at].is_blank()) kept.push_back(rows[at]);
  }
  if (!named && !is_cells(kept)) return std::nullopt;
  const std::size_t width = std::ranges::max_element(kept, {}, &MazeRow::width)->width();
  require_room(kept.size(), width, kept.back().line);
  for (MazeRow& row : kept) row.marks.resize(width, ' ');
  return CellReader(kept, notify).read(choose);
}

}  // namespace queens::classics::maze
