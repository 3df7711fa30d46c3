#pragma once

#include <optional>
#include <utility>

#include <backtrack/estimate.hpp>

#include "queens/search/conditions/counter_model.hpp"
#include "queens/search/conditions/lane_model.hpp"

namespace queens::conditions {

/// Knuth's estimate of the nodes in a model's tree. On a large board its walks take seconds, so
/// each of their moves looks at the budget, and may throw Budget::Exhausted.
template <class Model>
double estimate_nodes(const Model& model, unsigned probes, Budget& budget) {
  struct Watched : Model {
    Budget* budget;

    void apply(int move) {
      budget->throw_if_exhausted();
      Model::apply(move);
    }
  };
  return backtrack::estimate(Watched{model, &budget}, probes).nodes;
}

/// Calls `use` with the fastest model that can hold the cover.
template <class Use>
auto with_model(const Cover& cover, Use use) {
  if (std::optional<LaneModel> lanes = LaneModel::make(cover)) return use(std::move(*lanes));
  return use(CounterModel(cover));
}

}  // namespace queens::conditions
