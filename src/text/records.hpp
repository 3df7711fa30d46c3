// The rows of a CSV file, or of one with semicolons, tabs, bars or spaces between its cells.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "text/lines.hpp"

namespace queens::formats {

struct Record {
  std::vector<std::string> cells;  ///< Trimmed, and without empty ones at the end.
  std::size_t line = 0;
};

/// The separator that most of the first lines have.
char separator_of(std::string_view text);

/// Without comments, ruled lines and empty rows. A quoted cell may hold separators and line breaks.
/// With '\n' for a separator, each line is one cell. Throws ReadError.
std::vector<Record> read_records(std::string_view text, char separator);

inline std::vector<Record> read_records(std::string_view text) {
  return read_records(text, separator_of(text));
}

}  // namespace queens::formats
