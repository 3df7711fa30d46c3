// Paths through a maze that never enter a square twice. See also common.hpp.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <queens/classics/common.hpp>
#include <queens/language.hpp>
#include <queens/notation.hpp>
#include <queens/replay.hpp>

#pragma GCC visibility push(default)
namespace queens::classics::maze {

/// A rectangle of 1 to kMaxSquares squares.
struct Maze {
  static constexpr int kMaxSquares = 1 << 26;
  static constexpr int kMaxSvgSquares = 1 << 22;  ///< For Format::svg.
  static constexpr int kMaxReplaySide = 128;      ///< For a lesson's page, or pictures in its tree.

  int rows = 0;
  int columns = 0;
  std::vector<bool> open{};  ///< For each square, row by row: whether it is no wall.
  Square from{};             ///< Both are in the maze. If either is a wall, there is no path.
  Square to{};
  /// Thin walls between squares. Both are empty, or else both are laid out like `open`.
  std::vector<bool> wall_below{};
  std::vector<bool> wall_to_right{};
};

/// Moves down, left, right and up, as the letters D, L, R and U.
using Path = std::string;

struct Options {
  Limits limits{};
};

struct ListOptions {
  bool shortest = false;                 ///< Only the paths with the fewest moves.
  std::optional<std::uint64_t> limit{};  ///< Stop after this many.
  Limits limits{};
};

struct CountOptions {
  bool shortest = false;  ///< Only the paths with the fewest moves.
  Limits limits{};
};

/// The first of the shortest paths in alphabetical order, in time linear in the squares.
Result<std::optional<Path>> solve(const Maze& maze, const Options& options = {});

/// The same path. The value is its number of moves, and the bound a lower one.
Result<Best<Path, int>> best(const Maze& maze, const Options& options = {});

/// Calls `visit`, on the calling thread, for each path in alphabetical order, and says how many it
/// visited.
Result<std::uint64_t> list(const Maze& maze, const std::function<void(const Path&)>& visit,
                           const ListOptions& options = {});

/// How many paths list() would visit, in decimal. Empty unless it finished.
Result<std::string> count(const Maze& maze, const CountOptions& options = {});

enum class InputFormat {
  matrix,   ///< Of 0 and 1.
  drawing,  ///< Each character is a square, and # is a wall.
  cells,    ///< `+--+` and `|` are thin walls between squares.
  map,      ///< Moving AI's.
};
inline constexpr std::array kInputFormatNames{"matrix", "drawing", "cells", "map"};

struct ReadOptions {
  /// The digit, 0 or 1, for an open square of a matrix. No other kind may have it. Without it 1 is
  /// open, but a matrix whose shape speaks for 0 is refused.
  std::optional<int> open{};
  Notify notify{};                      ///< Hears how the ends were chosen.
  std::optional<InputFormat> format{};  ///< Otherwise it is recognised from the content.
  std::optional<Square> from{};         ///< The start, whatever the text says.
  std::optional<Square> to{};           ///< The end, likewise.
};

/// Where the options name no start or end, the maze runs from S to E if they are marked, and
/// otherwise from the top left to the bottom right. Throws ReadError.
Maze read(std::string_view text, const ReadOptions& options = {});

enum class Format {
  drawing,  ///< With # for walls, or lines for thin ones, and * along the path from S to E.
  moves,    ///< `DRDR`.
  coords,   ///< `(1,1) (2,1)`.
  json,     ///< `{"squares":[[1,1],[2,1]]}`, always from 1.
  svg,      ///< A picture with coordinates. For too large a maze, write() throws InputError.
};
inline constexpr std::array kFormatNames{"drawing", "moves", "coords", "json", "svg"};

/// Writes moves that stay in the rectangle, whether or not they solve it, and a last line break.
/// A drawing must read back as the same maze, so there the path and the ends must be on no wall.
/// `base` is the number of the first row and column.
void write(const Maze& maze, const Path& path, Format format, const Output& output, int base = 1,
           Language language = {});

struct LessonOptions {
  bool shortest = false;  ///< Only the paths with the fewest moves.
  int base = 1;           ///< 0 or 1: the number of the first row and column, except in JSON.
};

/// Searches to watch, which find the paths that list() does. `textbook` tries down, left, right and
/// up. `nearest` tries the square nearest to the end first, and rejects any that is cut off from
/// it.
replay::Lesson lesson(const Maze& maze, const LessonOptions& options = {}, Language language = {});
inline constexpr std::array kStrategies{"textbook", "nearest"};

}  // namespace queens::classics::maze
#pragma GCC visibility pop
