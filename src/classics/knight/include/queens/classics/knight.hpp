// A knight's tours of a rectangle. See also common.hpp.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <queens/classics/common.hpp>
#include <queens/language.hpp>
#include <queens/notation.hpp>
#include <queens/replay.hpp>

#pragma GCC visibility push(default)
namespace queens::classics::knight {

/// A rectangle of 1 to kMaxSquares squares, and the kind of tour that is wanted on it.
struct Board {
  static constexpr int kMaxSquares = 16'000'000;
  /// The longest side of a board whose moves are numbered in a picture. A replay needs them.
  static constexpr int kMaxNumberedSide = 40;

  int rows = 0;
  int columns = 0;
  std::optional<Square> start{};
  bool closed = false;  ///< The last square must be a move away from the first.
};

/// Squares, in the order in which they are visited.
using Tour = std::vector<Square>;

struct Options {
  Limits limits{};
};

struct ListOptions {
  std::optional<std::uint64_t> limit{};  ///< Stop after this many.
  Limits limits{};
};

/// One tour, from the board's start or else the top left, in time linear in the squares.
Result<std::optional<Tour>> solve(const Board& board, const Options& options = {});

/// The path or cycle with the most squares, which matters where there is no tour. The value is
/// their number, and the bound an upper one.
Result<Best<Tour, int>> best(const Board& board, const Options& options = {});

/// Calls `visit`, on the calling thread, for each tour, and says how many it visited. Open tours
/// are directed, and include those that could be closed. A closed one comes only once, whatever
/// its start and direction.
Result<std::uint64_t> list(const Board& board, const std::function<void(const Tour&)>& visit,
                           const ListOptions& options = {});

/// How many tours list() would visit, in decimal. Empty unless it finished.
Result<std::string> count(const Board& board, const Options& options = {});

enum class Format {
  board,   ///< Each square has its number in the tour, from 1, or a dot.
  coords,  ///< `(1,1) (2,3)`.
  chess,   ///< `a8 c7`, for up to kMaxChessSize columns.
  json,    ///< `{"squares":[[1,1],[2,3]]}`, always from 1.
  svg,     ///< A picture with coordinates, and with numbers up to Board::kMaxNumberedSide.
};
inline constexpr std::array kFormatNames{"board", "coords", "chess", "json", "svg"};

/// Writes one or more squares of the board, whether or not they are a tour, and a last line break.
/// `base` is the number of the first row and column.
void write(const Board& board, const Tour& tour, Format format, const Output& output, int base = 1,
           Language language = {});

struct LessonOptions {
  int base = 1;  ///< 0 or 1: the number of the first row and column, except in JSON.
};

/// Searches to watch, which find the tours that list() does, though a closed one may run the other
/// way. `textbook` tries the eight moves in a fixed order. `warnsdorff` tries first the square with
/// the fewest onward moves, and rejects a move that strands a square.
replay::Lesson lesson(const Board& board, const LessonOptions& options = {},
                      Language language = {});
inline constexpr std::array kStrategies{"textbook", "warnsdorff"};

}  // namespace queens::classics::knight
#pragma GCC visibility pop
