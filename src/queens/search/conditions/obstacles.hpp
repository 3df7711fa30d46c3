// Finds the obstacles that <queens/reasons.hpp> describes.
#pragma once

#include <optional>

#include <queens/reasons.hpp>

#include "base/budget.hpp"
#include "queens/search/conditions/cover.hpp"

namespace queens::conditions {

/// A row or a column with no free square. For boards too large for a Cover. Like the next, it may
/// throw Budget::Exhausted.
std::optional<Obstacle> find_starved_line(const Board& board, Budget& budget);

/// Lines that need more queens than their free squares can hold. A search would try every way to
/// arrange all but one of them.
std::optional<Obstacle> find_crowding(const Cover& cover, Budget& budget);

}  // namespace queens::conditions
