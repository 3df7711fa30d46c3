// The arguments that say which board, and how squares and solutions are written.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <queens/types.hpp>

#include "cli/common/command_line.hpp"
#include "queens/formats/format.hpp"
#include "queens/formats/read/position.hpp"
#include "text/notation.hpp"

namespace queens::cli {

struct BoardOptions {
  std::optional<std::string> board;
  formats::ReadOptions reading;
  std::vector<std::string> place;
  std::vector<std::string> block;

  [[nodiscard]] int base() const { return reading.base.value_or(1); }
};

/// BOARD, and what goes with it.
void add_board_options(const Command& command, BoardOptions& options);

/// The same with `--board BOARD`, for a command whose argument is another file.
void add_extra_board_options(const Command& command, BoardOptions& options);

/// What goes with BOARD.
void add_condition_options(const Command& command, BoardOptions& options);

void add_format_option(const Command& command, std::optional<formats::Format>& format);

/// A board, and its squares as the user names them.
struct NamedBoard {
  Board board;
  formats::Notation notation;
};

/// The command's own limits, for the message about a wrong size.
struct SizeLimits {
  int empty = Board::kMaxSize;
  int with_conditions = Board::kMaxSize;
};

NamedBoard load_board(const BoardOptions& options, SizeLimits limits = {});

/// Adds the squares of `--place` and `--block`.
void add_squares(const BoardOptions& options, NamedBoard& named);

/// Warns that a list in `file` could count from either 0 or 1.
void warn_of_base(const std::string& file, std::size_t line);

/// "there is no solution ...", with the reason if it is simple.
std::string no_solution(const NamedBoard& named);

/// Says so, and returns Exit::none.
Exit report_no_solution(const NamedBoard& named);

}  // namespace queens::cli
