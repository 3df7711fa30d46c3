// Writes a run of solutions in one format.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <queens/types.hpp>
#include <queens/write.hpp>

#include "text/sink.hpp"

namespace queens::formats {

/// What follows the squares of a chess position.
inline constexpr std::string_view kFenEnding = " w - - 0 1";

const FormatInfo& info_on(Format format);

/// Throws InputError if the format can't hold a board of this size.
void require_room(Format format, int size);

/// Throws std::invalid_argument unless the notation can name the board's lines and regions.
void validate_notation(const NamedBoard& named);

class Writer {
 public:
  /// Throws InputError if the format can't hold the board.
  Writer(const Board& board, Output output, const WriteOptions& options);

  /// Throws InputError if there are more than one picture can hold.
  void write(const Solution& solution);

  void flush() { sink_.flush(); }
  /// Closes whatever the format leaves open, and flushes the sink.
  void finish();

 private:
  void write_rows(const Solution& solution);
  void write_squares(const Solution& solution);
  void write_fen(const Solution& solution);
  void write_numbers(const std::vector<int>& numbers, int base, char separator);
  void write_drawn(const Solution& solution, char queen, std::string_view row_separator);

  Format format_;
  NamedBoard named_;
  const Board& board_;
  int base_;
  Sink sink_;
  std::uint64_t written_ = 0;
  std::string value_;
  bool json_array_;
  std::string empty_row_;
  std::vector<Solution> pictures_;  // A picture's size is written first, so these must wait.
};

}  // namespace queens::formats
