// `count --estimate`.
#pragma once

#include <cstdint>
#include <optional>

#include "cli/counting/long_count.hpp"

namespace queens::cli {

struct EstimateOptions {
  bool wanted = false;
  std::optional<std::uint64_t> seed;
  std::optional<std::uint64_t> samples;
};

void add_estimate_options(const Command& command, EstimateOptions& options);

Exit print_estimate(const counting::Plan& plan, const EstimateOptions& options,
                    const LongCountOptions& count, const Search& search);

}  // namespace queens::cli
