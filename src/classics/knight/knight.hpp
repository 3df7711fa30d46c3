// Knight's tours of a rectangle. Every answer is certified.
#pragma once

#include <string>

#include "classics/common/effort.hpp"
#include "classics/common/problems.hpp"

namespace queens::classics::knight {

inline constexpr int kMaxSquares = 16'000'000;

/// Why there is no tour, where a theorem says so. A few starts on 3 x 7 and 3 x 8 need a search.
std::optional<std::string> impossibility(const KnightsBoard& board);

/// In time linear in the squares.
Found<Tour> solve(const KnightsBoard& board, Effort& effort);

/// The path or cycle with the most squares. The bound is an upper one.
Found<Tour> best(const KnightsBoard& board, Effort& effort);

/// Open tours are directed, and include those that could be closed. A closed one comes only once,
/// whatever its start and direction.
bool list(const KnightsBoard& board, Effort& effort, const Visitor<Tour>& visit);
Counted count(const KnightsBoard& board, Effort& effort);

}  // namespace queens::classics::knight
