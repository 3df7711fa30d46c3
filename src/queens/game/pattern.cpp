#include "queens/game/pattern.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>

#include <queens/types.hpp>

namespace queens::game {
namespace {

enum class Motion { stay, quarter, half, three_quarters, falling_mirror, rising_mirror };

Square after(Motion motion, Square square, int size) {
  const auto [row, column] = square;
  const int last = size - 1;
  switch (motion) {
    case Motion::stay:
      break;
    case Motion::quarter:
      return {column, last - row};
    case Motion::half:
      return {last - row, last - column};
    case Motion::three_quarters:
      return {last - column, row};
    case Motion::falling_mirror:
      return {column, row};
    case Motion::rising_mirror:
      return {last - column, last - row};
  }
  return square;
}

Pattern::Move move_of(Motion motion, int size) {
  Pattern::Move move;
  for (int square = 0; square < size * size; ++square) {
    const auto [row, column] = after(motion, {square / size, square % size}, size);
    move.push_back((row * size) + column);
  }
  return move;
}

}  // namespace

Pattern::Pattern(int size) : n_(size), moves_{move_of(Motion::stay, size)} {}

Pattern Pattern::at_random(int size, Random& random) {
  using enum Motion;
  // A turn is easier to see than one mirror, so it has more lots.
  std::vector<std::vector<Motion>> symmetries{
      {half}, {half}, {half}, {falling_mirror}, {rising_mirror}};
  // Four images seldom fill a board that has no middle square, unless it is small. Under a quarter
  // turn, the queens off the middle come in fours.
  if (size % 2 == 1) symmetries.insert(symmetries.end(), 2, {falling_mirror, rising_mirror, half});
  if (size % 4 == 1 || size == 8)
    symmetries.insert(symmetries.end(), 2, {quarter, half, three_quarters});
  Pattern pattern(size);
  for (const Motion motion : symmetries[random.below(symmetries.size())])
    pattern.moves_.push_back(move_of(motion, size));
  return pattern;
}

std::optional<std::vector<int>> Pattern::scatter_queens(Random& random) const {
  std::vector<int> queens;
  const auto add_unless_attacked = [&](int square) {
    if (std::ranges::find(queens, square) != queens.end()) return true;
    const auto attacks = [&](int queen) {
      const int down = std::abs((queen / n_) - (square / n_));
      const int across = std::abs((queen % n_) - (square % n_));
      return down * across <= 1;
    };
    if (std::ranges::any_of(queens, attacks)) return false;
    queens.push_back(square);
    return true;
  };
  std::vector<int> squares(n_ * n_);
  std::iota(squares.begin(), squares.end(), 0);
  random.shuffle(squares);
  for (const int square : squares) {
    const std::size_t before = queens.size();
    const auto fits = [&](const Move& move) { return add_unless_attacked(move[square]); };
    if (!std::ranges::all_of(moves_, fits)) queens.resize(before);
  }
  return std::ssize(queens) == n_ ? std::optional(queens) : std::nullopt;
}

}  // namespace queens::game
