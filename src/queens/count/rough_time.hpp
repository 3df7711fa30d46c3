// For advising a user to keep a ledger.
#pragma once

#include <chrono>

#include <queens/queens.hpp>

namespace queens {

/// About how long count() would take, to within a factor of three or so, without any measuring.
/// It is for every solution of an empty board, or of one of its row splits.
std::chrono::duration<double> rough_time(const Board& board, const CountOptions& options = {});

}  // namespace queens
