#include "classics/sudoku/drawing.hpp"

#include <fmt/format.h>

namespace queens::classics::sudoku {
namespace {

constexpr double kDigitSize = 0.68;

/// The lines inside the grid, after every `interval` rows and columns.
picture::Shape ruling(int interval, const picture::Style& style) {
  std::string steps;
  for (int at = interval; at < kSize; at += interval)
    steps += fmt::format("M0 {0}H{1}M{0} 0V{1}", at, kSize);
  return picture::path(steps, style);
}

}  // namespace

picture::Shape draw_given(int cell, int digit) {
  return picture::box(picture::frame_of(square_of(cell)), {.fill = "#e4e4e8"}) +
         picture::text(picture::centre_of(square_of(cell)), std::to_string(digit),
                       {.size = kDigitSize, .bold = true});
}

picture::Shape draw_entry(int cell, int digit, std::string_view ink) {
  return picture::text(picture::centre_of(square_of(cell)), std::to_string(digit),
                       {.size = kDigitSize, .colour = ink});
}

picture::Ground draw_puzzle(const Grid& puzzle) {
  picture::Shape shapes = picture::box({0, 0, kSize, kSize}, {.fill = picture::kPaper});
  for (int cell = 0; cell < kCells; ++cell) {
    if (puzzle[cell] != 0) shapes += draw_given(cell, puzzle[cell]);
  }
  shapes += ruling(1, {.stroke = "#9a9aa4", .width = 0.02});
  shapes += ruling(3, {.stroke = picture::kInk, .width = 0.05});
  return picture::with_coordinates(shapes, {.size = kSize});
}

}  // namespace queens::classics::sudoku
