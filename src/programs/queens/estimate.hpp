// `count --estimate`.
#pragma once

#include <cstdint>
#include <optional>

#include "programs/common/long_count.hpp"

namespace queens::programs {

struct EstimateOptions {
  bool wanted = false;
  std::optional<std::uint64_t> seed;
  std::optional<std::uint64_t> samples;
};

void add_estimate_options(const Command& command, EstimateOptions& options);

Exit print_estimate(const counting::Plan& plan, const EstimateOptions& options,
                    const LongCountOptions& count, const Search& search);

}  // namespace queens::programs
