// The queens of such a solution come in pairs, opposite each other about the centre. A pair takes
// two rows that are equally far from the centre, and likewise two columns and two diagonals of each
// kind. So the board can be folded: a line is known by its distance from the centre, and a pair by
// its upper queen.
//
// A half turn keeps a square's colour, so these solutions split by colour as all others do. Choose
// the folded rows that the black queens take, list each colour's placements, and count the pairs of
// them that share the folded columns out between them. On an odd board a queen stands on the
// centre, and her lines are left out.
#include <algorithm>
#include <atomic>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <utility>
#include <vector>

#include "base/bits.hpp"
#include "base/task_queue.hpp"
#include "base/workers.hpp"
#include "queens/count/turns/extend.hpp"
#include "queens/count/turns/turns.hpp"

namespace queens::counting::turns {
namespace {

enum class Colour { black, white };

constexpr int kDiagonalsOfKind = 16;  // Of one colour, on the largest folded board.

/// A row's squares of one colour, as the folded lines that a pair of queens takes there.
std::vector<Lines> folded_squares(int n, int row, Colour colour) {
  std::vector<Lines> squares;
  for (int column = (row + (colour == Colour::white ? 1 : 0)) % 2; column < n; column += 2) {
    const int mirrored = n - 1 - column;
    // On a line through the centre, a queen would attack her own image.
    if (column == mirrored || column == row || mirrored == row) continue;
    // Only every other diagonal has this colour, so half the distance tells them apart.
    const int rising = std::abs(row - mirrored) / 2;
    const int falling = std::abs(row - column) / 2;
    squares.push_back({.columns = bit(std::min(column, mirrored)),
                       .diagonals = bit(rising) | bit(kDiagonalsOfKind + falling)});
  }
  return squares;
}

/// Lists the ways to fill given rows with queens of one colour.
///
/// A list grows a row at a time, from the highest bit of the set of rows down, and the lists on the
/// way are kept. So a set that begins like the one before it costs only the rows that differ.
class FoldedHalf {
 public:
  FoldedHalf(int n, Colour colour) : n_(n), lists_((n / 2) + 1) {
    for (int row = 0; row < n / 2; ++row) squares_.push_back(folded_squares(n, row, colour));
    // There is one way to fill no rows.
    lists_[0].placements = {.size = 1, .columns = {0}, .diagonals = {0}};
  }

  /// The folded columns of each placement on `rows`, where bit r is row r of the upper half. The
  /// list holds until the next call.
  std::span<const Mask> placements(Mask rows) {
    std::size_t depth = 0;
    for (Mask filled = 0; filled != rows; ++depth) {
      const int row = std::bit_width(rows ^ filled) - 1;
      filled |= bit(row);
      if (lists_[depth + 1].rows != filled) add_row(lists_[depth], row, lists_[depth + 1]);
    }
    const Placements& all = lists_[depth].placements;
    return std::span(all.columns).first(all.size);
  }

  /// How many placements each one in the list for `rows` stands for.
  ///
  /// A mirror keeps the colours of an odd board, and it never changes a folded row or column. So
  /// there the first queen stays left of the centre, and stands for her mirror image too.
  [[nodiscard]] int weight(Mask rows) const { return n_ % 2 == 1 && rows != 0 ? 2 : 1; }

  /// How many placements it has made, on the way or for a list.
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

 private:
  struct List {
    Mask rows = 0;
    Placements placements;
  };

  void add_row(const List& from, int row, List& to) {
    std::span<const Lines> squares = squares_[row];
    if (from.rows == 0) squares = squares.first(squares.size() / weight(bit(row)));
    to.rows = from.rows | bit(row);
    extend(from.placements, squares, to.placements);
    nodes_ += to.placements.size;
  }

  int n_;
  std::vector<std::vector<Lines>> squares_;  // Those of this colour in each row, from the left.
  std::vector<List> lists_;                  // By their number of rows.
  std::uint64_t nodes_ = 0;
};

class HalfTurnCounter {
 public:
  explicit HalfTurnCounter(int n)
      : n_(n),
        all_(low_bits(n / 2)),
        black_(n, Colour::black),
        white_(n, Colour::white),
        tally_(std::size_t{all_} + 1) {}

  /// The solutions whose black queens take exactly these folded rows.
  std::uint64_t count(Mask black_rows) {
    const Mask white_rows = all_ ^ black_rows;
    if (!fills_even_columns(black_rows, white_rows)) return 0;
    return count_pairs(black_.placements(black_rows), white_.placements(white_rows)) *
           black_.weight(black_rows) * white_.weight(white_rows);
  }

  [[nodiscard]] std::uint64_t nodes() const { return black_.nodes() + white_.nodes(); }

 private:
  /// On an odd board, folding keeps a column even or odd. The even ones go to the black queens in
  /// even rows and the white queens in odd rows, so there must be just enough of those.
  [[nodiscard]] bool fills_even_columns(Mask black_rows, Mask white_rows) const {
    constexpr Mask kEven = 0x55555555;
    return n_ % 2 == 0 || std::popcount((black_rows & kEven) | (white_rows & ~kEven)) ==
                              std::popcount(all_ & kEven);
  }

  /// The pairs, one from each list, that take every column between them.
  std::uint64_t count_pairs(std::span<const Mask> few, std::span<const Mask> many) {
    if (few.size() > many.size()) std::swap(few, many);
    if (few.empty()) return 0;
    for (const Mask columns : few) ++tally_[columns];
    std::uint64_t pairs = 0;
    for (const Mask columns : many) pairs += tally_[all_ ^ columns];
    std::ranges::fill(tally_, 0);
    return pairs;
  }

  int n_;
  Mask all_;  // The folded rows, or columns.
  FoldedHalf black_;
  FoldedHalf white_;
  std::vector<std::uint32_t> tally_;  // By set of columns. No list has anywhere near 2^32 entries.
};

}  // namespace

Result<Count> count_half_turn(int n, Budget& budget) {
  // A mirror swaps the colours of an even board. So there the row with the highest bit may as well
  // be white, and each solution counts twice.
  const bool mirrored = n % 2 == 0;
  const int free_rows = (n / 2) - (mirrored ? 1 : 0);
  // A task is the sets of black rows that differ only in the rows that are filled last, since they
  // share most of their lists.
  const int last_rows = std::min(free_rows, 6);

  TaskQueue tasks(bit(free_rows - last_rows), budget);
  std::atomic<std::uint64_t> total = 0;  // At most 16! * 2^16, which is under 2^61.
  share_work(tasks.workers(), budget, [&](unsigned /*worker*/) {
    HalfTurnCounter counter(n);
    while (const auto task = tasks.take()) {
      Mask last = 0;
      for (; last < bit(last_rows) && !budget.exhausted(); ++last)
        total += counter.count(*task << last_rows | last);
      if (last == bit(last_rows)) tasks.finish_one();
    }
    budget.spend(counter.nodes());
  });
  return budget.result(tasks.all_finished(), Count{total} * (mirrored ? 2 : 1));
}

}  // namespace queens::counting::turns
