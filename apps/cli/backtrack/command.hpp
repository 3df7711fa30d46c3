// Any problem's command.
#pragma once

#include "classics/common/descriptor.hpp"
#include "cli/common/command_line.hpp"

namespace queens::cli {

void add_problem(CommandLine& line, const classics::Descriptor& problem);

}  // namespace queens::cli
