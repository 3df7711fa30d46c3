// The judge of every answer. It shares no code with any search, and knows only the rules.
#pragma once

#include <span>
#include <vector>

#include <queens/types.hpp>

#include "base/budget.hpp"

namespace queens {

/// Everything that is wrong with these queens, which must be on the board. Linear time.
std::vector<Fault> find_faults(const Board& board, std::span<const Square> placement);

/// `placement`, and after it those given queens that it lacks.
std::vector<Square> with_given_queens(const Board& board, std::span<const Square> placement);

/// Throws SelfCheckError unless `solution` solves `board`.
void certify(const Board& board, const Solution& solution);

/// The same for a solution that may be huge. It throws Budget::Exhausted if it can't finish.
void certify(const Board& board, const Solution& solution, Budget& budget);

}  // namespace queens
