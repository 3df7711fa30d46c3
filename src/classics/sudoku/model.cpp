#include "classics/sudoku/model.hpp"

#include <bit>

namespace queens::classics::sudoku {
namespace {

using CellSet = Model::Cells;

constexpr auto kHouseCells = [] {
  std::array<CellSet, kHouses> cells{};
  for (int house = 0; house < kHouses; ++house) {
    for (int place = 0; place < kSize; ++place) cells[house] |= CellSet{1} << cell_in(house, place);
  }
  return cells;
}();

int first_of(CellSet cells) {
  const auto low = static_cast<std::uint64_t>(cells);
  return low != 0 ? std::countr_zero(low)
                  : 64 + std::countr_zero(static_cast<std::uint64_t>(cells >> 64));
}

/// How many cells there are, or `enough` if there are more.
int count_up_to(int enough, CellSet cells) {
  int found = 0;
  for (; cells != 0 && found < enough; cells &= cells - 1) ++found;
  return found;
}

}  // namespace

Model::Model(const Grid& puzzle) {
  State& start = states_.emplace_back();
  start.empty = (CellSet{1} << kCells) - 1;
  start.fits.fill(start.empty);
  start.lacking.fill((1U << kHouses) - 1);
  for (int cell = 0; cell < kCells; ++cell) {
    if (puzzle[cell] != 0)
      apply({static_cast<std::uint8_t>(cell), static_cast<std::uint8_t>(puzzle[cell])});
  }
  states_.erase(states_.begin(), states_.end() - 1);
}

Model::Entries Model::digits_for(int cell) const {
  Entries entries;
  for (int digit = 1; digit <= kSize; ++digit) {
    if ((states_.back().fits[digit - 1] >> cell & 1) != 0) entries.add(cell, digit);
  }
  return entries;
}

Model::Entries Model::moves() const {
  const State& state = states_.back();
  // The cells where more than 0, 1 and 2 digits fit, all counted at once.
  std::array<CellSet, 3> more_than{};
  for (const CellSet fits : state.fits) {
    more_than[2] |= more_than[1] & fits;
    more_than[1] |= more_than[0] & fits;
    more_than[0] |= fits;
  }
  int fewest = 0;
  while (fewest < 3 && more_than[fewest] == state.empty) ++fewest;
  Entries best = digits_for(first_of(fewest < 3 ? state.empty & ~more_than[fewest] : state.empty));
  fewest = static_cast<int>(best.end() - best.begin());

  for (int digit = 1; digit <= kSize && fewest > 1; ++digit) {
    for (std::uint32_t houses = state.lacking[digit - 1]; houses != 0; houses &= houses - 1) {
      CellSet places = state.fits[digit - 1] & kHouseCells[std::countr_zero(houses)];
      const int ways = count_up_to(fewest, places);
      if (ways == fewest) continue;
      fewest = ways;
      for (best = {}; places != 0; places &= places - 1) best.add(first_of(places), digit);
    }
  }
  return best;
}

void Model::apply(Entry entry) {
  State state = states_.back();
  state.empty &= ~(CellSet{1} << entry.cell);
  for (CellSet& fits : state.fits) fits &= state.empty;
  for (const int house : houses_of(entry.cell)) {
    state.fits[entry.digit - 1] &= ~kHouseCells[house];
    state.lacking[entry.digit - 1] &= ~(1U << house);
  }
  states_.push_back(state);
  grid_[entry.cell] = entry.digit;
}

void Model::undo(Entry entry) {
  states_.pop_back();
  grid_[entry.cell] = 0;
}

}  // namespace queens::classics::sudoku
