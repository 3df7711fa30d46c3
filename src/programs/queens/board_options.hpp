// The arguments that say which board, and how squares and solutions are written.
#pragma once

#include <optional>
#include <string>

#include <queens/types.hpp>

#include "formats/format.hpp"
#include "formats/read/position.hpp"
#include "programs/common/command_line.hpp"

namespace queens::programs {

struct BoardOptions {
  std::string board;
  formats::ReadOptions reading;

  [[nodiscard]] int base() const { return reading.base.value_or(1); }
};

/// `--size`, `--base` and `--input-format`.
void add_reading_options(const Command& command, formats::ReadOptions& options);

/// BOARD, and what goes with it.
void add_board_options(const Command& command, BoardOptions& options);

void add_format_option(const Command& command, std::optional<formats::Format>& format);

/// `max_size` is the command's own limit, for the message about a wrong size.
Board load_board(const BoardOptions& options, int max_size = Board::kMaxSize);

/// Says that the board has no solution, and returns Exit::none.
Exit report_no_solution(const Board& board);

}  // namespace queens::programs
