// Counts as JSON objects, each on one line. A count is a string, since it may not fit a double.
#pragma once

#include <cstdint>
#include <string>

#include <queens/by_square.hpp>
#include <queens/long_count.hpp>

#pragma GCC visibility push(default)
namespace queens {

/// Such as {"n":8,"count":"92"}, with any "distinct", "row_split" or "symmetry" of the options.
std::string count_to_json(int size, Count count, const CountOptions& options = {});

/// Such as {"n":1,"count":"1","by_square":[["1"]]}, with an array for each row.
std::string square_counts_to_json(const SquareCounts& counts);

/// Such as {"n":8,"shard":"1/2","subtotal":"40"}.
std::string subtotal_to_json(int size, Shard shard, Count subtotal);

/// With "n", "estimated_count", "estimated_seconds", "samples" and "seed".
std::string estimate_to_json(int size, const Estimate& estimate, std::uint64_t seed);

/// Everything that the audit found; docs/record-count.md lists the keys.
std::string audit_to_json(const Audit& audit);

}  // namespace queens
#pragma GCC visibility pop
