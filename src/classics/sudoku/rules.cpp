#include "classics/sudoku/rules.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <span>
#include <vector>

#include <queens/notation.hpp>

#include "classics/common/arguments.hpp"

namespace queens::classics::sudoku {

std::optional<Rival> rival_of(const Grid& grid, int cell, int digit) {
  for (const int house : houses_of(cell)) {
    for (int place = 0; place < kSize; ++place) {
      const int other = cell_in(house, place);
      if (other != cell && grid[other] == digit) return Rival{other, house};
    }
  }
  return std::nullopt;
}

void validate(const Grid& grid) {
  for (int cell = 0; cell < kCells; ++cell) {
    require(grid[cell] >= 0 && grid[cell] <= kSize, "cell {} must hold 0 to 9, not {}", cell,
            grid[cell]);
  }
}

std::string a_digit(int digit, Language language) {
  return language.say("lesson.sudoku.digit." + std::to_string(digit));
}

std::string cell_name(int cell) {
  return fmt::format("({},{})", square_of(cell).row + 1, square_of(cell).column + 1);
}

std::string_view house_kind(int house) {
  constexpr auto kKinds = std::to_array<std::string_view>({"row", "column", "box"});
  return kKinds[house / kSize];
}

std::string house_name(int house, Language language) {
  const int index = house % kSize;
  if (house >= 2 * kSize) return language.say("lesson.sudoku.box." + std::to_string(index + 1));
  const Notation notation{.size = kSize, .language = language};
  return notation.name(Line{house < kSize ? Line::Kind::row : Line::Kind::column, index});
}

std::string digits_of(const Grid& grid) {
  std::string digits;
  for (const int digit : grid) digits += ".123456789"[digit];
  return digits;
}

std::string json_of(const Grid& grid) {
  std::string text;
  for (int first = 0; first < kCells; first += kSize) {
    text += fmt::format("{}[{}]", first == 0 ? '[' : ',',
                        fmt::join(std::span(grid).subspan(first, kSize), ","));
  }
  return text + ']';
}

std::optional<Notice> clashes(const Grid& puzzle) {
  constexpr std::size_t kMostNamed = 5;
  validate(puzzle);
  std::vector<std::string> found;
  Grid earlier{};
  for (int cell = 0; cell < kCells; ++cell) {
    const int digit = puzzle[cell];
    if (digit == 0) continue;
    if (const std::optional<Rival> rival = rival_of(earlier, cell, digit)) {
      found.push_back(fmt::format("{} has {} at both {} and {}", house_name(rival->house),
                                  a_digit(digit), cell_name(rival->cell), cell_name(cell)));
    }
    earlier[cell] = digit;
  }
  if (found.empty()) return std::nullopt;
  std::string message = "the givens clash: " + found.front();
  for (std::size_t next = 1; next < std::min(found.size(), kMostNamed); ++next)
    message += "; " + found[next];
  if (found.size() > kMostNamed) message += fmt::format("; and {} more", found.size() - kMostNamed);
  return Notice{message};
}

}  // namespace queens::classics::sudoku
