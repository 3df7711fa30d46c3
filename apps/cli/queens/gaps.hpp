// Tells how to count what a merge lacks.
#pragma once

#include <string>

#include <queens/long_count.hpp>

namespace queens::cli {

/// A command for each unfinished shard or, if there are many, a list of them for Slurm.
std::string describe_gaps(const MergedLedgers& merged);

}  // namespace queens::cli
