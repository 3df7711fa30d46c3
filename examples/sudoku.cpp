// Sudoku: solve a puzzle, and prove that it has no second solution.
#include <iostream>
#include <string>
#include <vector>

#include <backtrack/backtrack.hpp>

struct Sudoku {
  struct Entry {
    int cell;
    char digit;
  };
  std::string cells;

  std::vector<Entry> moves() const {
    std::vector<Entry> entries;
    for (char digit = '1'; digit <= '9'; ++digit)
      entries.push_back({static_cast<int>(cells.find('.')), digit});
    return entries;
  }
  bool valid(Entry entry) const {
    const int row = entry.cell / 9;
    const int column = entry.cell % 9;
    for (int i = 0; i < 9; ++i) {
      const int in_box = (row / 3 * 3 + i / 3) * 9 + column / 3 * 3 + i % 3;
      for (const int cell : {row * 9 + i, i * 9 + column, in_box}) {
        if (cells[cell] == entry.digit) return false;
      }
    }
    return true;
  }
  void apply(Entry entry) { cells[entry.cell] = entry.digit; }
  void undo(Entry entry) { cells[entry.cell] = '.'; }
  bool solved() const { return cells.find('.') == std::string::npos; }
};

int main() {
  const Sudoku puzzle{
      "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"};
  const auto print = [](const Sudoku& solved) { std::cout << solved.cells << '\n'; };
  const auto found = backtrack::for_each(puzzle, print, {.limit = 2});
  std::cout << (found.count == 1 ? "unique" : "not unique") << '\n';
}
