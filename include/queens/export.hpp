// A board as an instance for other solvers. read_placements() reads their answers back.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include <queens/notice.hpp>
#include <queens/types.hpp>
#include <queens/weights.hpp>

#pragma GCC visibility push(default)
namespace queens {

/// In each, rows and columns count from 1, and there is one model for each solution of the board.
enum class ExportFormat {
  cnf,  ///< DIMACS, for a SAT solver. Variable (row - 1) x n + column is that square.
  mzn,  ///< MiniZinc. `q[column]` is the row of that column's queen, as in Format::rows.
  lp,   ///< CPLEX's LP format, for a MIP solver. `x_ROW_COLUMN` is 1 under a queen.
};

struct ExportFormatInfo {
  ExportFormat format;
  std::string_view name;
  int max_size;  ///< Of a board.
};

inline constexpr auto kExportFormats = std::to_array<ExportFormatInfo>({
    {ExportFormat::cnf, "cnf", 10'000},
    {ExportFormat::mzn, "mzn", 1'000'000},
    {ExportFormat::lp, "lp", 10'000},
});

struct ExportOptions {
  /// In CNF and LP, the most squares that the conditions may leave open: an empty 2000 x 2000.
  static constexpr int kMaxOpenSquares = 4'000'000;

  ExportFormat format = ExportFormat::cnf;
  /// Ask for the solution with the largest sum of these, as best() does. Not in CNF.
  std::optional<WeightGrid> weights{};
  bool minimise = false;  ///< The smallest sum instead. It needs `weights`.
  Notify notify{};        ///< Hears of sums that are too large for the usual solvers to get right.
};

/// Writes the board with all its conditions, even if they contradict each other. The text is handed
/// on piece by piece, and is the same on every platform.
///
/// Throws InputError, before any output, if the format can't hold the board or its weights.
void export_board(const Board& board, const Output& output, const ExportOptions& options = {});

/// The same, as one string.
std::string export_board(const Board& board, const ExportOptions& options = {});

}  // namespace queens
#pragma GCC visibility pop
