// The forms in which a solution is written.
#pragma once

#include <array>
#include <string_view>

#include <queens/types.hpp>

#include "text/notation.hpp"

namespace queens::formats {

enum class Format { board, columns, rows, coords, chess, matrix, leetcode, json, grid, svg, fen };

/// The largest board that is written or read square by square.
inline constexpr int kMaxDrawnSize = 5000;

struct FormatInfo {
  Format format;
  std::string_view name;
  int max_size;
};

inline constexpr auto kFormats = std::to_array<FormatInfo>({
    {Format::board, "board", kMaxDrawnSize},
    {Format::columns, "columns", Board::kMaxSize},
    {Format::rows, "rows", Board::kMaxSize},
    {Format::coords, "coords", Board::kMaxSize},
    {Format::chess, "chess", kMaxChessSize},
    {Format::matrix, "matrix", kMaxDrawnSize},
    {Format::leetcode, "leetcode", kMaxDrawnSize},
    {Format::json, "json", Board::kMaxSize},
    {Format::grid, "grid", kMaxDrawnSize},
    {Format::svg, "svg", kMaxDrawnSize},
    {Format::fen, "fen", kMaxDrawnSize},
});

/// A board while it fits a terminal, and then a line of numbers.
constexpr Format default_format(int size) { return size <= 64 ? Format::board : Format::columns; }

}  // namespace queens::formats
