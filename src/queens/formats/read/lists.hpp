// Finds where one list of numbers or squares ends and the next begins.
#pragma once

#include <cstddef>
#include <functional>
#include <string_view>

#include "text/lines.hpp"

namespace queens::formats {

/// A list is what a pair of brackets holds, or else a line. Lines that hold a single item each, as
/// in a spreadsheet's column, make one list up to the next blank line.
struct ListScanner {
  /// How many tokens make an item: 2 for a row and a column, whose own brackets are not a list's.
  std::size_t tokens_per_item = 1;
  std::function<void(std::string_view token, std::size_t line)> on_token;
  /// Called after each list that is not empty, with the line of its first token.
  std::function<void(std::size_t line)> on_end;

  /// Throws ReadError if brackets don't match.
  void scan(Lines lines) const;
};

}  // namespace queens::formats
