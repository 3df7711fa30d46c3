// Give each row a random open column that no diagonal attacks. Sosic and Gu (1991) found that this
// takes about three tries a row, and strands only a few dozen rows however large the board. A
// stranded row then trades columns with a random placed one.
//
// No two placed queens ever attack each other, so a diagonal needs only one bit, and most of the
// board's state stays in the cache.
#include "queens/search/single/local_search.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "queens/board/openings.hpp"

namespace queens::single {
namespace {

/// The open rows are numbered from 0, and "row" means that number throughout.
class LocalSearch {
 public:
  LocalSearch(const Board& board, Random& random, Budget& budget)
      : board_(board),
        random_(random),
        budget_(budget),
        falling_(2 * board.size),
        rising_(2 * board.size) {
    if (board.has_conditions()) {
      openings_.emplace(board);
      rows_ = openings_->lines(Line::Kind::row, budget);
      columns_ = openings_->lines(Line::Kind::column, budget);
    } else {
      columns_.reserve(board.size);
      for (int column = 0; column < board.size; ++column) {
        if (must_stop(column)) throw Budget::Exhausted();
        columns_.push_back(column);
      }
    }
    n_ = static_cast<int>(columns_.size());
  }

  /// False if stopped, or stuck, as happens on small boards.
  bool run(std::uint64_t steps) { return shuffle() && place_greedily() && place_stranded(steps); }

  Solution take() {
    if (!openings_) return std::move(columns_);
    Solution whole(board_.size);
    for (const Square queen : board_.queens) whole[queen.row] = queen.column;
    for (int row = 0; row < n_; ++row) whole[rows_[row]] = columns_[row];
    return whole;
  }

  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

 private:
  [[nodiscard]] int on_board(int row) const { return openings_ ? rows_[row] : row; }

  [[nodiscard]] bool is_safe(int row, int column) const {
    const int at = on_board(row);
    return !falling_[column - at + board_.size] && !rising_[column + at] &&
           (!openings_ || openings_->is_free({at, column}));
  }

  /// Puts the queen of `row` on its column, or lifts it off.
  void mark(int row, bool taken) {
    falling_[columns_[row] - on_board(row) + board_.size] = taken;
    rising_[columns_[row] + on_board(row)] = taken;
    nodes_ += taken ? 1 : 0;
  }

  [[nodiscard]] bool must_stop(std::uint64_t step) const {
    return step % Budget::kStepsPerLook == 0 && budget_.exhausted();
  }

  bool shuffle() {
    for (int row = 0; row < n_; ++row) {
      if (must_stop(row)) return false;
      std::swap(columns_[row], columns_[random_.below(row + 1)]);
    }
    return true;
  }

  // The open columns are those from index `row` on. They are shuffled, so a cursor that circles
  // through them is as good as random picks, and reads memory in order.
  bool place_greedily() {
    constexpr int kMostTries = 512;
    int cursor = 0;
    for (int row = 0; row < n_; ++row) {
      if (must_stop(row)) return false;
      int tries = std::min(n_ - row, kMostTries);
      for (; tries > 0; --tries) {
        ++cursor;
        if (cursor >= n_ || cursor < row) cursor = row;
        if (is_safe(row, columns_[cursor])) break;
      }
      if (tries == 0) {
        stranded_.push_back(row);
      } else {
        std::swap(columns_[row], columns_[cursor]);
        mark(row, true);
      }
    }
    return true;
  }

  // A stranded row holds a column but no diagonals. It takes a placed row's column if that is safe,
  // and the other row is placed on the column that it gets in return, or is stranded in its turn.
  bool place_stranded(std::uint64_t steps) {
    std::vector<bool> is_stranded(n_);
    for (const int row : stranded_) is_stranded[row] = true;
    const std::uint64_t patience = steps + (std::uint64_t{200} * std::min(n_, 5000));
    for (std::uint64_t step = 0; !stranded_.empty(); ++step) {
      if (step == patience || must_stop(step)) return false;
      int& row = stranded_[random_.below(stranded_.size())];
      const int other = random_.below(n_);
      if (!is_stranded[other]) mark(other, false);
      if (!is_safe(row, columns_[other])) {
        if (!is_stranded[other]) mark(other, true);
        continue;
      }
      std::swap(columns_[row], columns_[other]);
      mark(row, true);
      is_stranded[row] = false;
      if (other != row && !is_stranded[other]) {
        if (!is_safe(other, columns_[other])) {
          is_stranded[other] = true;
          row = other;
          continue;
        }
        mark(other, true);
      }
      row = stranded_.back();
      stranded_.pop_back();
    }
    return true;
  }

  const Board& board_;
  Random& random_;
  Budget& budget_;
  std::optional<Openings> openings_;  // Only if there are conditions,
  std::vector<int> rows_;             // and so for these.
  int n_ = 0;
  Solution columns_;
  std::vector<bool> falling_;
  std::vector<bool> rising_;
  std::vector<int> stranded_;
  std::uint64_t nodes_ = 0;
};

}  // namespace

std::optional<Solution> walk(const Board& board, Random& random, std::uint64_t steps,
                             Budget& budget) {
  LocalSearch search(board, random, budget);
  const bool solved = search.run(steps);
  budget.spend(search.nodes());
  if (!solved) return std::nullopt;
  return search.take();
}

std::optional<Solution> search_locally(int n, std::uint64_t seed, Budget& budget) {
  Random random(seed);
  std::optional<Solution> solution;
  while (!solution && !budget.exhausted()) solution = walk(n, random, 0, budget);
  return solution;
}

}  // namespace queens::single
