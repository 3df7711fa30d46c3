// Reasons why a board has no solution that need no search, and that a person can follow.
#pragma once

#include <optional>

#include <queens/types.hpp>

#include "base/stop.hpp"
#include "queens/board/obstacle.hpp"
#include "queens/search/conditions/cover.hpp"

namespace queens::conditions {

/// A rule that the given queens break among themselves.
std::optional<Obstacle> find_broken_rule(const Board& board);

/// A row or a column with no free square. For boards too large for a Cover.
std::optional<Obstacle> find_starved_line(const Board& board, const Stop& stop);

/// Lines that need more queens than their free squares can hold. A search would try every way to
/// arrange all but one of them.
std::optional<Obstacle> find_crowding(const Cover& cover);

/// Any of the above.
std::optional<Obstacle> find_obstacle(const Board& board);

}  // namespace queens::conditions
