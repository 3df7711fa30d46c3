// Every solution of a board with conditions.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>

#include <queens/types.hpp>

#include "base/budget.hpp"
#include "queens/board/symmetry.hpp"
#include "queens/search/conditions/cover.hpp"

namespace queens::conditions {

/// Nothing if there is plainly no solution. Like all that follow, it throws std::invalid_argument
/// if the board is too open for a Cover. It alone may throw Budget::Exhausted.
std::optional<Cover> cover_to_search(const Board& board, Budget& budget);

/// With `distinct` it takes only the first solution of each symmetry class.
Result<Count> count_solutions(const Board& board, bool distinct, Budget& budget);

/// Asked, with a guess at its time, by a search that is not over in a moment. True if there is a
/// quicker way.
using GiveWay = std::function<bool(Seconds)>;

/// The same count, or nothing if it gives way.
std::optional<Result<Count>> count_or_give_way(const Board& board, bool distinct, Budget& budget,
                                               const GiveWay& give_way);

/// How many solutions are their own image, whether or not the conditions are.
Result<Count> count_unchanged_by(const Board& board, Symmetry symmetry, Budget& budget);

/// Visits the first `limit` in ascending order, and answers with how many it visited. It skips
/// those that have an earlier image under one of the symmetries.
Result<std::uint64_t> list_solutions(const Board& board, std::span<const Symmetry> symmetries,
                                     std::uint64_t limit, Budget& budget,
                                     const std::function<void(const Solution&)>& visit);

}  // namespace queens::conditions
