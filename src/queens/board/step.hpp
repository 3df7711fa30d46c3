// What a search does, in the words of the board.
#pragma once

#include <optional>

#include <queens/types.hpp>

#include "text/line.hpp"

namespace queens {

struct Step {
  enum class Kind { try_square, reject, place, take_back, solution };

  Kind kind = Kind::try_square;
  int depth = 0;  ///< How many other queens the search has on the board.
  Square square{};
  /// Why a square is rejected: it is attacked or blocked, or it would leave `starved` no square.
  std::optional<Fault> fault{};
  std::optional<Line> starved{};
  const Solution* solution = nullptr;  ///< Lasts only as long as the step.
};

}  // namespace queens
