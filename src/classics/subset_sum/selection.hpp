// The searches for a subset that can be watched: each takes or leaves one amount after another.
#pragma once

#include <optional>
#include <vector>

#include "classics/subset_sum/problem.hpp"

namespace queens::classics::subset_sum {

/// Why an amount may not be taken, or not be left out.
enum class Objection {
  too_large,  ///< The sum would pass the target for good,
  too_small,  ///< or could no longer reach it.
  repeat,     ///< An equal amount was left out, and equal amounts are not told apart.
};

/// Whether some positive amounts and a single total are all that there is. Only then can no
/// amount be added to a match to make another, so that a search may stop at it.
bool matches_are_final(const Problem& problem);

/// The decisions so far.
class Selection {
 public:
  /// One that is `bounded` goes from the largest amount down, and looks at what the rest can add.
  Selection(const Problem& problem, bool bounded);

  [[nodiscard]] bool all_decided() const { return taken_.size() == order_.size(); }
  /// The item that is to be decided.
  [[nodiscard]] int next() const { return order_[taken_.size()]; }
  [[nodiscard]] std::optional<Objection> objection(bool take) const;
  void decide(bool take);
  void undecide();

  [[nodiscard]] bool is_match() const;
  [[nodiscard]] Subset subset() const;
  [[nodiscard]] Wide sum() const { return sum_; }

  /// The sum after the next decision, and the least and the most that it could then become.
  struct Prospect {
    Wide sum;
    Wide least;
    Wide most;
  };
  [[nodiscard]] Prospect prospect(bool take) const;

 private:
  const Problem& problem_;
  bool bounded_;
  bool matches_are_final_;
  std::vector<int> order_;
  // For each place in that order:
  std::vector<int> twin_;             // the latest before it with an equal amount, or -1;
  std::vector<Wide> negative_after_;  // the sum of the later amounts of each sign;
  std::vector<Wide> positive_after_;
  std::vector<bool> taken_;  // and, as far as it is decided, whether it is taken.
  int items_taken_ = 0;
  Wide sum_ = 0;
};

}  // namespace queens::classics::subset_sum
