// Sudoku: each row, each column and each 3 x 3 box holds the digits 1 to 9. See also common.hpp.
// No solution is better than another, so there is no best().
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include <queens/classics/common.hpp>
#include <queens/language.hpp>
#include <queens/replay.hpp>

#pragma GCC visibility push(default)
namespace queens::classics::sudoku {

inline constexpr int kSize = 9;
inline constexpr int kCells = kSize * kSize;

/// A puzzle or a solution, row by row. A cell holds a digit from 1 to 9, or 0 if it is empty.
using Grid = std::array<int, kCells>;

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
/// cell where the fewest digits fit. Both try the digits from 1 to 9.
replay::Lesson lesson(const Grid& puzzle, Language language = {});
inline constexpr std::array kStrategies{"textbook", "fewest"};

enum class InputFormat {
  rows,  ///< Nine of nine cells.
  line,  ///< One of 81.
};
inline constexpr std::array kInputFormatNames{"rows", "line"};

struct ReadOptions {
  Notify notify{};                      ///< Hears what was left out.
  std::optional<InputFormat> format{};  ///< Otherwise it may be either.
};

/// One puzzle, whose givens may clash. Throws ReadError.
Grid read(std::string_view text, const ReadOptions& options = {});

enum class Format {
  rows,  ///< Nine lines of nine digits, with `.` for an empty cell.
  line,  ///< The same on one line.
  json,  ///< An array of rows, each an array of numbers, with 0 for an empty cell.
  svg,   ///< A picture, in which the puzzle's givens are bold on grey.
};
inline constexpr std::array kFormatNames{"rows", "line", "json", "svg"};

/// Writes `filled`, and a last line break. It must keep the puzzle's givens, but need not be full
/// or right: pass the puzzle twice for a worksheet.
void write(const Grid& puzzle, const Grid& filled, Format format, const Output& output);

}  // namespace queens::classics::sudoku
#pragma GCC visibility pop
