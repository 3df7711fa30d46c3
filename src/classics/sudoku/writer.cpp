#include <span>
#include <string>

#include "classics/common/arguments.hpp"
#include "classics/sudoku/drawing.hpp"

namespace queens::classics::sudoku {
namespace {

/// With `width` cells on each line. Numbers in rows stand under each other.
std::string as_numbers(const Grid& grid, std::size_t width) {
  std::string text;
  for (std::size_t cell = 0; cell < grid.size(); ++cell) {
    text += fmt::format("{:>{}}{}", grid[cell] == 0 ? "." : std::to_string(grid[cell]),
                        width < grid.size() && width > kSize ? 2 : 1,
                        (cell + 1) % width == 0 ? '\n' : ' ');
  }
  return text;
}

std::string as_text(const Grid& grid, std::size_t width, Symbols symbols) {
  if (symbols == Symbols::numbers) return as_numbers(grid, width);
  const std::string_view characters = characters_of(symbols);
  std::string text(grid.size() + (grid.size() / width), '\n');
  auto next = text.begin();
  for (std::size_t first = 0; first < grid.size(); first += width, ++next) {
    next = std::ranges::transform(std::span(grid).subspan(first, width), next, [&](int digit) {
             return digit == 0 ? '.' : characters[digit - 1];
           }).out;
  }
  return text;
}

std::string as_svg(const Grid& puzzle, const Grid& filled, Symbols symbols, Language language) {
  const Shape shape = shape_of(puzzle);
  const picture::Ground ground = draw_puzzle(puzzle, symbols);
  std::string file = picture::open_document(ground.frame, language.say("lesson.sudoku.title"));
  file += ground.shapes + '\n' + ground.captions + '\n';
  for (int cell = 0; cell < shape.cells(); ++cell) {
    if (filled[cell] != puzzle[cell])
      file += draw_entry(shape.square_of(cell), symbol_of(filled[cell], symbols)) + '\n';
  }
  return file.append(picture::kCloseDocument);
}

void require_givens_kept(const Grid& puzzle, const Grid& filled) {
  require(puzzle.size() == filled.size(), "the puzzle has {} cells, but its filling has {}",
          puzzle.size(), filled.size());
  const auto loss = [&](std::size_t cell) { return puzzle[cell] * (puzzle[cell] - filled[cell]); };
  int any_loss = 0;  // Without a branch for each cell, which would cost as much as the search.
  for (std::size_t cell = 0; cell < puzzle.size(); ++cell) any_loss |= loss(cell);
  for (std::size_t cell = 0; any_loss != 0 && cell < puzzle.size(); ++cell) {
    require(loss(cell) == 0, "cell {} is given as {}, but is filled with {}", cell, puzzle[cell],
            filled[cell]);
  }
}

}  // namespace

void write(const Grid& puzzle, const Grid& filled, Format format, const Output& output,
           Symbols symbols, Language language) {
  require_writable(format, Format::svg, output);
  require(symbols >= Symbols() && symbols <= Symbols::numbers, "there are no symbols {}",
          static_cast<int>(symbols));
  const Shape shape = validate(puzzle);
  validate(filled);
  require_givens_kept(puzzle, filled);
  if (format == Format::rows) output(as_text(filled, shape.side, symbols));
  if (format == Format::line) output(as_text(filled, filled.size(), symbols));
  if (format == Format::json) output(json_of(filled) + '\n');
  if (format == Format::svg) output(as_svg(puzzle, filled, symbols, language));
}

}  // namespace queens::classics::sudoku
