// Counts as JSON objects, each on one line. A count is a string, since it may not fit a double.
#pragma once

#include <cstdint>
#include <string>

#include <queens/long_count.hpp>

#pragma GCC visibility push(default)
namespace queens {

/// Such as {"n":8,"count":"92"}, with "distinct" or "row_split" if the options have them.
std::string count_to_json(int size, Count count, const CountOptions& options = {});

/// Such as {"n":8,"shard":"1/2","subtotal":"40"}.
std::string subtotal_to_json(int size, Shard shard, Count subtotal);

/// With "n", "estimated_count", "estimated_seconds", "samples" and "seed".
std::string estimate_to_json(int size, const Estimate& estimate, std::uint64_t seed);

}  // namespace queens
#pragma GCC visibility pop
