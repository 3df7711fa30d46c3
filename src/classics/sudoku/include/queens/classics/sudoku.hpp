// Sudoku: each row, each column and each box holds every digit once. See also common.hpp.
// No solution is better than another, so there is no best().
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
#include <queens/replay.hpp>

#pragma GCC visibility push(default)
namespace queens::classics::sudoku {

/// A box is square, or 2 rows by 3 columns for a side of 6, and 3 by 4 for 12.
inline constexpr std::array kSides{4, 6, 9, 12, 16, 25};
inline constexpr int kSize = 9;  ///< The usual side.
inline constexpr int kCells = kSize * kSize;

/// A puzzle or a solution, row by row. A cell holds a digit from 1 to the side, or 0 if it is
/// empty.
struct Grid : std::vector<int> {
  using vector::vector;
  Grid() : vector(kCells) {}  ///< Of the usual side, with every cell empty.
};

struct Options {
  Limits limits{};
};

struct ListOptions {
  std::optional<std::uint64_t> limit{};  ///< Stop after this many.
  Limits limits{};
};

/// The first solution that list() would visit.
Result<std::optional<Grid>> solve(const Grid& puzzle, const Options& options = {});

/// Calls `visit`, on the calling thread, for each solution, and says how many it visited.
Result<std::uint64_t> list(const Grid& puzzle, const std::function<void(const Grid&)>& visit,
                           const ListOptions& options = {});

/// How many solutions list() would visit, in decimal. Empty unless it finished.
Result<std::string> count(const Grid& puzzle, const Options& options = {});

/// The searches to watch. `textbook` fills the cells in reading order, and `fewest` takes the
/// cell where the fewest digits fit. Both try the digits in order. The side may be up to 9.
replay::Lesson lesson(const Grid& puzzle, Language language = {});
inline constexpr std::array kStrategies{"textbook", "fewest"};

enum class InputFormat {
  rows,  ///< A line for each row.
  line,  ///< A line for each puzzle.
};
inline constexpr std::array kInputFormatNames{"rows", "line"};

/// How the digits are written. The examples are for a side of 16.
enum class Symbols {
  from_1,   ///< 1 to 9, and A to G.
  from_0,   ///< 0 to 9, and A to F.
  letters,  ///< A to P.
  numbers,  ///< 1 to 16, with separators.
};
inline constexpr std::array kSymbolsNames{"from-1", "from-0", "letters", "numbers"};

struct ReadOptions {
  Notify notify{};                      ///< Hears what was left out.
  std::optional<InputFormat> format{};  ///< Otherwise it may be either.
  std::optional<Symbols> symbols{};     ///< Otherwise they are recognised.
};

/// One puzzle, whose givens may clash. Throws ReadError.
Grid read(std::string_view text, const ReadOptions& options = {});

/// One of the puzzles in a text.
struct Puzzle {
  Grid givens = Grid(0);  ///< No cells if it can't be read, and then `fault` says why.
  Symbols symbols{};
  std::size_t line = 0;
  Notice fault{};
};

/// Calls `visit` for each puzzle in turn, good or bad. They all have the same side. Throws
/// ReadError if none can be read.
void read_each(std::string_view text, const std::function<void(const Puzzle&)>& visit,
               const ReadOptions& options = {});

enum class Format {
  rows,  ///< A line for each row, with `.` for an empty cell.
  line,  ///< The same on one line.
  json,  ///< An array of rows, each an array of numbers, with 0 for an empty cell.
  svg,   ///< A picture, in which the puzzle's givens are bold on grey.
};
inline constexpr std::array kFormatNames{"rows", "line", "json", "svg"};

/// Writes `filled`, and a last line break. It must keep the puzzle's givens, but need not be full
/// or right: pass the puzzle twice for a worksheet.
void write(const Grid& puzzle, const Grid& filled, Format format, const Output& output,
           Symbols symbols = Symbols::from_1, Language language = {});

}  // namespace queens::classics::sudoku
#pragma GCC visibility pop
