// `queens solve FILE... --batch`.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/common/exit.hpp"
#include "cli/common/supervisor.hpp"
#include "cli/counting/board_options.hpp"

namespace queens::cli {

/// Prints a line of JSON for each. `board` has what applies to them all.
Exit solve_files(const std::vector<std::string>& files, const BoardOptions& board,
                 const SearchOptions& search, std::optional<std::uint64_t> seed);

}  // namespace queens::cli
