// The searches behind the public functions. Each may throw Budget::Exhausted, and certifies its
// tours.
#pragma once

#include "classics/common/big_count.hpp"
#include "classics/common/questions.hpp"
#include "classics/knight/board.hpp"

namespace queens::classics::knight {

std::optional<Tour> find_tour(const Board& board, Budget& budget);

/// The path or cycle with the most squares. The bound in `best` is kept up to date all along.
void find_longest(const Board& board, Budget& budget, Best<Tour, int>& best);

void visit_tours(const Board& board, Budget& budget, const Visitor<Tour>& visit);

BigCount count_tours(const Board& board, Budget& budget);

/// What count_tours() falls back on, for a board of several squares that it can't sweep.
BigCount count_one_by_one(const Board& board, Budget& budget);

}  // namespace queens::classics::knight
