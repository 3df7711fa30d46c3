// `count --estimate`.
#pragma once

#include <cstdint>
#include <optional>

#include "cli/counting/long_count.hpp"

namespace queens::cli {

struct EstimateArguments {
  bool wanted = false;
  std::optional<std::uint64_t> seed;
  std::optional<std::uint64_t> samples;
};

void add_estimate_options(const Command& command, EstimateArguments& options);

Exit print_estimate(const Board& board, const EstimateArguments& options,
                    const CountingOptions& count, const Supervisor& supervisor);

}  // namespace queens::cli
