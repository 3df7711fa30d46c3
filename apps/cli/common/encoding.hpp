// From a file's bytes to the UTF-8 that the library takes.
#pragma once

#include <optional>
#include <string>

#include <queens/notice.hpp>

#include "cli/common/command_line.hpp"

namespace queens::cli {

/// Its name, if the user gave one.
using Encoding = std::optional<std::string>;

void add_encoding_option(const Command& command, Encoding& encoding);

/// Without an encoding's name, the bytes may be UTF-8, UTF-16 or UTF-32 with a byte-order mark, or
/// Windows-1252. Throws ReadError.
std::string decode(std::string bytes, const Encoding& encoding, const Notify& notify);

}  // namespace queens::cli
