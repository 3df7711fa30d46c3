// An upper bound on the sum that the open squares can still add.
//
// Charge a price for each group, and let every row take its square of the largest weight less
// prices. A solution pays each required group exactly once and each other group at most once, so
// those profits plus all the prices bound its sum, whatever the prices are, as long as the optional
// groups' are not negative. With prices on rows and columns alone, the lowest such bound is that of
// the assignment problem; prices on the diagonals tighten it.
//
// Good prices come from Sinkhorn's method: spread a fraction exp(profit / temperature) of a queen
// on each square, and rescale one family of groups after another until each holds one queen, or at
// most one. Rounding can make the prices poorer but never wrong, and the bound allows for its own.
#pragma once

#include <vector>

#include "queens/search/conditions/cover.hpp"

namespace queens::weights {

class Relaxation {
 public:
  /// `weights` are those of the cover's squares.
  Relaxation(const conditions::Cover& cover, std::vector<double> weights);

  /// Lowers the bound by changing `prices`, one for each group. A low temperature is more exact,
  /// and needs more sweeps.
  void improve(const std::vector<int>& squares, std::vector<double>& prices, double temperature,
               int sweeps);

  /// The bound, for squares that lie in `missing` groups of each required family; minus infinity if
  /// they don't. It shifts the required groups' prices so that each has a square of no loss.
  double bound(const std::vector<int>& squares, std::vector<double>& prices, int missing);

  /// After bound(): how far it falls if the square at each index is taken.
  [[nodiscard]] const std::vector<double>& losses() const { return losses_; }

 private:
  void find_losses(const std::vector<int>& squares, const std::vector<double>& prices);
  void rescale(bool overshoot);
  void find_live_groups(const std::vector<int>& squares);

  const conditions::Cover& cover_;
  std::vector<double> weights_;
  std::vector<double> losses_;
  std::vector<double> shares_;
  std::vector<std::vector<int>> groups_;  // Of each square in turn, for each family.
  std::vector<std::vector<int>> live_;    // The groups that have a square, for each family.
  std::vector<double> totals_;            // The rest are scratch space, by group.
  std::vector<double> scales_;
  std::vector<double> ceilings_;
};

}  // namespace queens::weights
