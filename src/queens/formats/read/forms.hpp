// A reader for each form of input. They throw ReadError.
#pragma once

#include <cstddef>

#include "queens/formats/read/position.hpp"
#include "text/lines.hpp"

namespace queens::formats {

/// Boards drawn square by square: the board, matrix, leetcode and grid formats, and their kin.
void read_drawn(Lines lines, const ReadOptions& options, const PositionVisitor& visit);

/// Lists of numbers: `form` is columns, rows or coords.
void read_numbers(Lines lines, InputFormat form, const ReadOptions& options,
                  const PositionVisitor& visit);

void read_chess(Lines lines, const ReadOptions& options, const PositionVisitor& visit);
void read_fen(Lines lines, const ReadOptions& options, const PositionVisitor& visit);
void read_json(Lines lines, const ReadOptions& options, const PositionVisitor& visit);

/// A published instance, in text that starts on line `line`.
Position read_research(std::string_view text, std::size_t line, bool json,
                       const ReadOptions& options);

/// Refuses a size that the input itself gives, if it is past `max_size` or is not the stated one.
void require_size(long long size, int max_size, const ReadOptions& options, std::size_t line);

}  // namespace queens::formats
