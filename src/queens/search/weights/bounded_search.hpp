// Branch and bound for a sum of weights, as a model for the engine.
#pragma once

#include <cstdint>
#include <vector>

#include "base/decimal.hpp"
#include "queens/search/conditions/cover.hpp"
#include "queens/search/weights/relaxation.hpp"

namespace queens::weights {

/// Looks only for sums above a floor, which rises with each solution. The model knows the floor
/// because it strikes out every square that could not be part of such a sum.
class BoundedSearch {
 public:
  /// A state of the search.
  struct Node {
    std::vector<int> squares;  ///< Those that may still be taken.
    std::vector<double> prices;
    std::vector<int> chosen{};
    Wide sum = 0;
    double gain = 0;  ///< The most that can be added to `sum`.
    std::vector<int> branches{};
  };

  /// `weights` are those of the cover's squares.
  BoundedSearch(const conditions::Cover& cover, const std::vector<Wide>& weights,
                Relaxation& relaxation, const Node& top, Wide floor);

  [[nodiscard]] std::vector<int> moves() const { return node().branches; }
  static bool valid(int /*square*/) { return true; }
  void apply(int square);
  void undo(int /*square*/) { --depth_; }
  [[nodiscard]] bool solved() const { return missing() == 0; }
  [[nodiscard]] Wide value() const { return node().sum; }

  [[nodiscard]] const Node& node() const { return nodes_[depth_]; }

  /// `from`, with one more queen.
  static void take(const conditions::Cover& cover, const std::vector<Wide>& weights,
                   const Node& from, int square, Node& to);

 private:
  [[nodiscard]] int missing() const {
    return cover_->missing - static_cast<int>(node().chosen.size());
  }
  void evaluate();
  bool tighten(Node& node);
  void choose_branches(Node& node);

  const conditions::Cover* cover_;
  const std::vector<Wide>* weights_;
  Relaxation* relaxation_;
  Wide floor_;
  std::vector<Node> nodes_;
  std::size_t depth_ = 0;
  std::vector<double> losses_;
  std::vector<double> room_;
};

}  // namespace queens::weights
