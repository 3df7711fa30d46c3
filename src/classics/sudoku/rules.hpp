// The cells and houses of the grid, and their names.
#pragma once

#include <optional>
#include <string>

#include <queens/classics/sudoku.hpp>

namespace queens::classics::sudoku {

/// A house is nine cells that hold each digit once. The rows are first, then columns, then boxes.
inline constexpr int kHouses = 3 * kSize;

constexpr int cell_in(int house, int place) {
  const int index = house % kSize;
  if (house < kSize) return (index * kSize) + place;
  if (house < 2 * kSize) return (place * kSize) + index;
  return ((index / 3 * 3 + place / 3) * kSize) + (index % 3 * 3) + (place % 3);
}

constexpr Square square_of(int cell) { return {cell / kSize, cell % kSize}; }

/// Its row, its column and its box.
constexpr std::array<int, 3> houses_of(int cell) {
  const auto [row, column] = square_of(cell);
  return {row, kSize + column, (2 * kSize) + (row / 3 * 3) + (column / 3)};
}

/// Another cell with the same digit, and a house that the two share.
struct Rival {
  int cell = 0;
  int house = 0;
};

/// What keeps `digit` out of `cell`: in its row, or else its column, or else its box.
std::optional<Rival> rival_of(const Grid& grid, int cell, int digit);

/// Throws std::invalid_argument unless each cell is from 0 to 9.
void validate(const Grid& grid);

/// `a 7`, `an 8`.
std::string a_digit(int digit, Language language = {});
/// `(1,2)`, by row and column.
std::string cell_name(int cell);
/// `row`, `column` or `box`.
std::string_view house_kind(int house);
/// `row 1`, `column 2` or `the top left box`.
std::string house_name(int house, Language language = {});

/// The 81 cells, with `.` for an empty one.
std::string digits_of(const Grid& grid);
/// An array of rows.
std::string json_of(const Grid& grid);

/// Names the givens that break the rules, if any do. Such a puzzle has no solution.
std::optional<Notice> clashes(const Grid& puzzle);

}  // namespace queens::classics::sudoku
