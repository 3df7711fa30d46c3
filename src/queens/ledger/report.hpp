// What merges and audits find, in words. <queens/long_count.hpp> declares the rest.
#pragma once

#include <string>

#include <queens/types.hpp>

namespace queens::counting {

/// Such as "1 queen placed and 2 squares blocked".
std::string conditions_in_words(const Board& board);

}  // namespace queens::counting
