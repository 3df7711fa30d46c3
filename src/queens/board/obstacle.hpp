#pragma once

#include <optional>
#include <vector>

#include <queens/types.hpp>

#include "text/line.hpp"

namespace queens {

/// A simple reason why a board has no solution.
struct Obstacle {
  /// Either the given queens break a rule,
  std::optional<Fault> fault{};
  /// or these lines need a queen each, but their free squares lie on fewer lines of the kind
  /// `sharing`. A single line has no free square at all.
  std::vector<Line> crowded{};
  Fault::Kind sharing = Fault::Kind::row;
};

}  // namespace queens
