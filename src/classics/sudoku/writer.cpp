#include <string>

#include "classics/common/arguments.hpp"
#include "classics/sudoku/drawing.hpp"

namespace queens::classics::sudoku {
namespace {

std::string as_rows(const Grid& grid) {
  std::string text = digits_of(grid);
  for (int end = kCells; end > 0; end -= kSize) text.insert(end, 1, '\n');
  return text;
}

std::string as_svg(const Grid& puzzle, const Grid& filled) {
  const picture::Ground ground = draw_puzzle(puzzle);
  std::string file = picture::open_document(ground.frame, "Sudoku");
  file += ground.shapes + '\n' + ground.captions + '\n';
  for (int cell = 0; cell < kCells; ++cell) {
    if (filled[cell] != puzzle[cell]) file += draw_entry(cell, filled[cell]) + '\n';
  }
  return file.append(picture::kCloseDocument);
}

}  // namespace

void write(const Grid& puzzle, const Grid& filled, Format format, const Output& output) {
  require_writable(format, Format::svg, output);
  validate(puzzle);
  validate(filled);
  for (int cell = 0; cell < kCells; ++cell) {
    require(puzzle[cell] == 0 || puzzle[cell] == filled[cell],
            "cell {} is given as {}, but is filled with {}", cell, puzzle[cell], filled[cell]);
  }
  if (format == Format::rows) output(as_rows(filled));
  if (format == Format::line) output(digits_of(filled) + '\n');
  if (format == Format::json) output(json_of(filled) + '\n');
  if (format == Format::svg) output(as_svg(puzzle, filled));
}

}  // namespace queens::classics::sudoku
