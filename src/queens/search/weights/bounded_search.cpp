#include "queens/search/weights/bounded_search.hpp"

#include <algorithm>
#include <utility>

namespace queens::weights {

BoundedSearch::BoundedSearch(const conditions::Cover& cover, const std::vector<Wide>& weights,
                             Relaxation& relaxation, const Node& top, Wide floor)
    : cover_(&cover),
      weights_(&weights),
      relaxation_(&relaxation),
      floor_(floor),
      nodes_(cover.missing + 1),
      room_(cover.required.size()) {
  nodes_.front() = top;
  evaluate();
}

void BoundedSearch::take(const conditions::Cover& cover, const std::vector<Wide>& weights,
                         const Node& from, int square, Node& to) {
  const auto taken = cover.groups_of(square);
  to.squares.clear();
  for (const int other : from.squares) {
    if (std::ranges::equal(taken, cover.groups_of(other), std::not_equal_to()))
      to.squares.push_back(other);
  }
  to.prices = from.prices;
  to.chosen = from.chosen;
  to.chosen.push_back(square);
  to.sum = from.sum + weights[square];
}

void BoundedSearch::apply(int square) {
  take(*cover_, *weights_, nodes_[depth_], square, nodes_[depth_ + 1]);
  ++depth_;
  evaluate();
}

void BoundedSearch::evaluate() {
  Node& here = nodes_[depth_];
  here.branches.clear();
  if (missing() == 0) {
    here.gain = 0;
    floor_ = std::max(floor_, here.sum);
  } else if (tighten(here)) {
    choose_branches(here);
  }
}

/// False if no sum above the floor is possible.
///
/// The slack is how far the bound lies above the least sum that is wanted. Taking a square lowers
/// the bound by its loss, so one whose loss exceeds the slack is in no wanted solution, and is
/// struck out. Fewer squares allow better prices, which leave less slack, so the two steps take
/// turns while the slack still shrinks well. `losses_` keeps each loss as a share of the slack.
bool BoundedSearch::tighten(Node& node) {
  constexpr int kRounds = 4;
  constexpr int kSweeps = 8;
  constexpr double kTemperature = 0.03;  // As a share of the slack.
  constexpr double kWorthGoingOn = 0.85;
  const auto needed = static_cast<double>(floor_ + 1 - node.sum);
  double earlier_slack = 0;

  for (int round = 0;; ++round) {
    node.gain = relaxation_->bound(node.squares, node.prices, missing());
    const double slack = node.gain - needed;
    if (slack < 0) return false;

    losses_.clear();
    std::size_t kept = 0;
    for (std::size_t i = 0; i < node.squares.size(); ++i) {
      if (relaxation_->losses()[i] > slack) continue;
      losses_.push_back(relaxation_->losses()[i] / (slack + 1e-9));
      node.squares[kept++] = node.squares[i];
    }
    node.squares.resize(kept);
    if (round == kRounds || (round > 1 && slack > kWorthGoingOn * earlier_slack)) return true;
    earlier_slack = slack;
    relaxation_->improve(node.squares, node.prices, kTemperature * (slack + 1), kSweeps);
  }
}

/// Fills the group that should have the smallest tree below it, and tries its squares from the
/// least loss up. A square that uses most of the slack leads to a small tree, so a group's `room_`
/// adds up the squared share of the slack that each of its squares would leave.
void BoundedSearch::choose_branches(Node& node) {
  std::ranges::fill(room_, 0);
  for (std::size_t i = 0; i < node.squares.size(); ++i) {
    for (const int group : cover_->groups_of(node.squares[i])) {
      if (cover_->is_required(group)) room_[group] += 1e-3 + ((1 - losses_[i]) * (1 - losses_[i]));
    }
  }
  int tightest = -1;
  for (int group = 0; cover_->is_required(group); ++group) {
    if (room_[group] > 0 && (tightest < 0 || room_[group] < room_[tightest])) tightest = group;
  }
  std::vector<std::pair<double, int>> ranked;
  for (std::size_t i = 0; i < node.squares.size(); ++i) {
    const auto groups = cover_->groups_of(node.squares[i]);
    if (std::ranges::find(groups, tightest) != groups.end())
      ranked.emplace_back(losses_[i], node.squares[i]);
  }
  std::ranges::sort(ranked);
  for (const auto& [loss, square] : ranked) node.branches.push_back(square);
}

}  // namespace queens::weights
