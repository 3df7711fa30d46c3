// Counts of the solutions that have a symmetry, and from those, of symmetry classes.
//
// By Burnside's lemma, the number of classes is the mean number of solutions that a symmetry leaves
// unchanged. For n >= 2 no reflection leaves one unchanged, so only the turns need a search, and
// theirs is tiny beside the full count.
#pragma once

#include <optional>

#include <queens/queens.hpp>

#include "base/budget.hpp"

namespace queens::counting {

/// How many solutions look the same after the turn. Throws std::invalid_argument for a board past
/// the limits of count(), and SelfCheckError if the answer is not the published one.
Result<Count> count_unchanged(const Board& board, Turn turn, Budget& budget);

/// Solutions come in classes of 8, but for those that a half turn leaves unchanged. So Q(n) and
/// their number are equal modulo 8. Throws SelfCheckError if `total` is not; false if stopped.
bool check_modulo_8(int n, Count total, Budget& budget);

/// How many symmetry classes the board's `solutions` form, or nothing if stopped.
/// Throws SelfCheckError if that is no whole number, or is not the published one.
std::optional<Count> count_classes(const Board& board, Count solutions, Budget& budget);

}  // namespace queens::counting
