#include "queens/search/weights/relaxation.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace queens::weights {
namespace {

constexpr double kInfinity = std::numeric_limits<double>::infinity();
/// Keeps every product of scales far from overflow.
constexpr double kLargestExponent = 60;

}  // namespace

Relaxation::Relaxation(const conditions::Cover& cover, std::vector<double> weights)
    : cover_(cover),
      weights_(std::move(weights)),
      groups_(cover.families.size()),
      live_(cover.families.size()),
      totals_(cover.members.size()),
      scales_(cover.members.size()),
      ceilings_(cover.members.size()) {}

void Relaxation::find_live_groups(const std::vector<int>& squares) {
  std::ranges::fill(totals_, 0);
  for (std::size_t family = 0; family < groups_.size(); ++family) {
    std::vector<int>& groups = groups_[family];
    groups.resize(squares.size());
    for (std::size_t i = 0; i < squares.size(); ++i) {
      groups[i] = cover_.groups_of(squares[i])[family];
      totals_[groups[i]] = 1;
    }
    const auto [kind, first, end] = cover_.families[family];
    std::vector<int>& live = live_[family];
    live.resize(end - first + 1);
    std::size_t size = 0;
    for (int group = first; group < end; ++group) {
      live[size] = group;
      size += totals_[group] > 0 ? 1 : 0;
    }
    live.resize(size);
  }
}

void Relaxation::find_losses(const std::vector<int>& squares, const std::vector<double>& prices) {
  losses_.resize(squares.size());
  for (std::size_t i = 0; i < squares.size(); ++i) losses_[i] = -weights_[squares[i]];
  for (const std::vector<int>& groups : groups_) {
    for (std::size_t i = 0; i < squares.size(); ++i) losses_[i] += prices[groups[i]];
  }
}

// A solution's sum is the prices of its groups less the losses of its squares. Lowering a required
// group's price by the least loss in it keeps that true, and leaves no loss negative. So the sum of
// the prices is then the bound.
double Relaxation::bound(const std::vector<int>& squares, std::vector<double>& prices,
                         int missing) {
  find_live_groups(squares);
  find_losses(squares, prices);
  double sum = 0;
  double magnitude = 0;
  for (std::size_t family = 0; family < groups_.size(); ++family) {
    const std::vector<int>& groups = groups_[family];
    if (cover_.is_required(cover_.families[family].first_group)) {
      if (std::ssize(live_[family]) < missing) return -kInfinity;
      for (const int group : live_[family]) totals_[group] = kInfinity;
      for (std::size_t i = 0; i < squares.size(); ++i) {
        totals_[groups[i]] = std::min(totals_[groups[i]], losses_[i]);
      }
      for (std::size_t i = 0; i < squares.size(); ++i) losses_[i] -= totals_[groups[i]];
      for (const int group : live_[family]) {
        magnitude += std::abs(prices[group]);
        prices[group] -= totals_[group];
      }
    }
    for (const int group : live_[family]) {
      sum += prices[group];
      magnitude += std::abs(prices[group]);
    }
  }
  // Many times what rounding can lose in the bound, or in the loss of a square that matters.
  return sum + (magnitude * 1e-12);
}

void Relaxation::rescale(bool overshoot) {
  const std::size_t size = shares_.size();
  for (std::size_t family = 0; family < groups_.size(); ++family) {
    const int* const groups = groups_[family].data();
    for (const int group : live_[family]) totals_[group] = 1e-30;
    for (std::size_t i = 0; i < size; ++i) totals_[groups[i]] += shares_[i];
    for (const int group : live_[family]) {
      double factor = 1 / totals_[group];
      // Overshooting converges faster, but the last sweep settles.
      if (overshoot) factor *= std::sqrt(std::clamp(factor, 0.25, 4.0));
      const double scale = std::clamp(scales_[group] * factor, 1e-26, ceilings_[group]);
      totals_[group] = scale / scales_[group];
      scales_[group] = scale;
    }
    for (std::size_t i = 0; i < size; ++i) shares_[i] *= totals_[groups[i]];
  }
}

void Relaxation::improve(const std::vector<int>& squares, std::vector<double>& prices,
                         double temperature, int sweeps) {
  const std::size_t size = squares.size();
  find_live_groups(squares);
  find_losses(squares, prices);
  shares_.resize(size);
  for (std::size_t i = 0; i < size; ++i) {
    shares_[i] =
        std::exp(std::clamp(-losses_[i] / temperature, -kLargestExponent, kLargestExponent));
  }
  for (const std::vector<int>& live : live_) {
    for (const int group : live) {
      scales_[group] = 1;
      // An optional group may be scaled up only until its price is 0.
      const double room = cover_.is_required(group) ? kInfinity : prices[group] / temperature;
      ceilings_[group] = room >= kLargestExponent ? 1e26 : std::exp(room);
    }
  }

  for (int sweep = 0; sweep < sweeps; ++sweep) {
    rescale(/*overshoot=*/sweep + 1 < sweeps);
  }

  for (const std::vector<int>& live : live_) {
    for (const int group : live) {
      prices[group] -= temperature * std::log(scales_[group]);
      if (!cover_.is_required(group)) prices[group] = std::max(prices[group], 0.0);
    }
  }
}

}  // namespace queens::weights
