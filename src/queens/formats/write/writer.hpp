// What the writer of solutions shares with those of other positions.
#pragma once

#include <string_view>

#include <queens/write.hpp>

namespace queens::formats {

/// What follows the squares of a chess position.
inline constexpr std::string_view kFenEnding = " w - - 0 1";

const FormatInfo& info_on(Format format);

/// Throws InputError if the format can't hold a board of this size.
void require_room(Format format, int size);

/// Throws std::invalid_argument unless the notation can name the board's lines and regions.
void validate_notation(const NamedBoard& named);

}  // namespace queens::formats
