// What the public functions share: checking a request, and turning its limits into a search's.
#pragma once

#include <string_view>

#include <queens/queens.hpp>

#include "base/stop.hpp"

namespace queens {

inline constexpr unsigned kMaxThreads = 4096;

/// Throws std::invalid_argument unless the board is well formed and no larger than `max_size`.
/// `task` is the subject of the message, such as "counting".
void validate(const Board& board, int max_size, std::string_view task);

/// Throws std::invalid_argument unless `square` is on the board.
void validate(const Board& board, Square square);

/// These throw std::invalid_argument for limits that make no sense.
unsigned threads_for(const Limits& limits);
Stop stop_for(const Limits& limits);

}  // namespace queens
