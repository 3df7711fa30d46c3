// Writes a run of solutions in one format.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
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
  /// Numbers count from `base`. Throws InputError if the format can't hold the board.
  Writer(Format format, const NamedBoard& named, int base, Sink& sink);

  /// Throws InputError if there are more than one picture can hold.
  void write(const Solution& solution);

  /// As in WriteOptions, before the solution is written.
  void set_value(std::string value) { value_ = std::move(value); }
  void set_json_array(bool wanted) { json_array_ = wanted && format_ == Format::json; }

  /// Closes whatever the format leaves open, and flushes the sink.
  void finish();

 private:
  void write_rows(const Solution& solution);
  void write_squares(const Solution& solution);
  void write_fen(const Solution& solution);
  void write_numbers(const std::vector<int>& numbers, int base, char separator);
  void write_drawn(const Solution& solution, char queen, std::string_view row_separator);

  Format format_;
  const NamedBoard& named_;
  const Board& board_;
  int base_;
  Sink& sink_;
  std::uint64_t written_ = 0;
  std::string value_;
  bool json_array_ = false;
  std::string empty_row_;
  std::vector<Solution> pictures_;  // A picture's size is written first, so these must wait.
};

}  // namespace queens::formats
