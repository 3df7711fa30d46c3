// An argument such as `4..12`, which stands for the empty boards of those sizes.
#pragma once

#include <string_view>

namespace queens::cli {

struct SizeRange {
  int first = 1;
  int last = 1;  ///< Included, and at least `first`.
};

/// Whether the text was meant as a range, even a wrong one. A path such as `../8` is not.
bool looks_like_range(std::string_view text);

/// Throws std::invalid_argument unless it is `A..B`, with 1 <= A <= B <= `max_size`.
SizeRange parse_size_range(std::string_view text, int max_size);

}  // namespace queens::cli
