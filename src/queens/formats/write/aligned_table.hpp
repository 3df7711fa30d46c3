// A table for a terminal.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace queens::formats {

using TableRow = std::vector<std::string>;

enum class Alignment : std::uint8_t { left, right };

/// Every row has as many cells as the first. The first and last columns are aligned on the left,
/// and those between them as `between` says.
std::string aligned_table(const std::vector<TableRow>& rows, Alignment between);

}  // namespace queens::formats
