// Give each row a random open column that no diagonal attacks. Sosic and Gu (1991) found that this
// takes about three tries a row, and strands only a few dozen rows however large the board. A
// stranded row then trades columns with a random placed one.
//
// No two placed queens ever attack each other, so a diagonal needs only one bit, and most of the
// board's state stays in the cache.
#include "solvers/single/local_search.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "support/random.hpp"

namespace queens::single {
namespace {

class LocalSearch {
 public:
  LocalSearch(int n, Random& random, const Stop& stop)
      : n_(n), random_(random), stop_(stop), columns_(n), falling_(2 * n), rising_(2 * n) {}

  /// False if stopped, or stuck, as happens on small boards.
  bool run() { return shuffle() && place_greedily() && place_stranded(); }

  Solution take() { return std::move(columns_); }
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

 private:
  [[nodiscard]] bool is_safe(int row, int column) const {
    return !falling_[column - row + n_] && !rising_[column + row];
  }

  /// Puts the queen of `row` on its column, or lifts it off.
  void mark(int row, bool taken) {
    falling_[columns_[row] - row + n_] = taken;
    rising_[columns_[row] + row] = taken;
    nodes_ += taken ? 1 : 0;
  }

  [[nodiscard]] bool must_stop(int step) const {
    constexpr int kStepsPerPoll = 1 << 16;
    return step % kStepsPerPoll == 0 && stop_.requested();
  }

  bool shuffle() {
    for (int row = 0; row < n_; ++row) {
      if (must_stop(row)) return false;
      const int other = random_.below(row + 1);
      columns_[row] = columns_[other];
      columns_[other] = row;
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
  bool place_stranded() {
    std::vector<bool> is_stranded(n_);
    for (const int row : stranded_) is_stranded[row] = true;
    const int patience = 200 * std::min(n_, 5000);
    for (int step = 0; !stranded_.empty(); ++step) {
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

  int n_;
  Random& random_;
  const Stop& stop_;
  Solution columns_;
  std::vector<bool> falling_;
  std::vector<bool> rising_;
  std::vector<int> stranded_;
  std::uint64_t nodes_ = 0;
};

}  // namespace

std::optional<Solution> search_locally(int n, std::uint64_t seed, const Stop& stop,
                                       std::uint64_t& nodes) {
  Random random(seed);
  while (!stop.requested()) {
    LocalSearch search(n, random, stop);
    const bool solved = search.run();
    nodes += search.nodes();
    if (solved) return search.take();
  }
  return std::nullopt;
}

}  // namespace queens::single
