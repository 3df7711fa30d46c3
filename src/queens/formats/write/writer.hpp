// Writes a run of solutions in one format.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <queens/types.hpp>
#include <queens/write.hpp>

#include "text/sink.hpp"

namespace queens::formats {

class Writer {
 public:
  /// Numbers count from `base`. Throws InputError if the format can't hold the board.
  Writer(Format format, const Board& board, int base, Sink& sink);

  /// Throws InputError if there are more than one picture can hold.
  void write(const Solution& solution);

  /// Closes whatever the format leaves open, and flushes the sink.
  void finish();

 private:
  void write_rows(const Solution& solution);
  void write_squares(const Solution& solution);
  void write_fen(const Solution& solution);
  void write_numbers(const std::vector<int>& numbers, int base, char separator);
  void write_drawn(const Solution& solution, char queen, std::string_view row_separator);

  Format format_;
  const Board& board_;
  int base_;
  Sink& sink_;
  std::uint64_t written_ = 0;
  std::string empty_row_;
  std::vector<Solution> pictures_;  // A picture's size is written first, so these must wait.
};

}  // namespace queens::formats
