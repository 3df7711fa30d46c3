// What `queens count` is asked, and which of its options go together.
#pragma once

#include <queens/queens.hpp>

#include "cli/counting/board_options.hpp"
#include "cli/counting/long_count.hpp"
#include "cli/queens/estimate.hpp"

namespace queens::cli {

struct CountArguments {
  BoardOptions board;
  SearchOptions search;
  CountOptions options;
  CountingOptions counting;
  EstimateArguments estimate;
  bool by_square = false;
  bool svg = false;
};

void add_count_arguments(const Command& command, CountArguments& arguments);

/// Throws std::invalid_argument, naming both, for two arguments that make no sense together.
void refuse_clashes(const CountArguments& arguments);

}  // namespace queens::cli
