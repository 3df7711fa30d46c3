#pragma once

#include <optional>
#include <utility>

#include "queens/search/conditions/counter_model.hpp"
#include "queens/search/conditions/lane_model.hpp"

namespace queens::conditions {

/// Calls `use` with the fastest model that can hold the cover.
template <class Use>
auto with_model(const Cover& cover, Use use) {
  if (std::optional<LaneModel> lanes = LaneModel::make(cover)) return use(std::move(*lanes));
  return use(CounterModel(cover));
}

}  // namespace queens::conditions
