// Counts of symmetry classes, from the few solutions that have a symmetry.
//
// By Burnside's lemma, the number of classes is the mean number of solutions that a symmetry leaves
// unchanged. For n >= 2 no reflection leaves one unchanged, so only the turns need a search, and
// theirs is tiny beside the full count.
#pragma once

#include <optional>

#include <queens/types.hpp>

#include "base/budget.hpp"

namespace queens::counting {

enum class Turn { half, quarter };

/// How many solutions look the same after the turn, or nothing if stopped.
std::optional<Count> count_symmetric(int n, Turn turn, Budget& budget);

/// How many symmetry classes the `solutions` = Q(n) form, or nothing if stopped.
/// Throws SelfCheckError if that is no whole number, or is not the published one.
std::optional<Count> count_classes(int n, Count solutions, Budget& budget);

}  // namespace queens::counting
