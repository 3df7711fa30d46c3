// Counts as JSON objects, each on one line. A count is a string, since it may not fit a double.
#pragma once

#include <string>

#include <queens/by_square.hpp>
#include <queens/queens.hpp>

#pragma GCC visibility push(default)
namespace queens {

/// Such as {"n":8,"count":"92"}, with any "distinct", "row_split" or "symmetry" of the options.
std::string count_to_json(int size, Count count, const CountOptions& options = {});

/// Such as {"n":1,"count":"1","by_square":[["1"]]}, with an array for each row.
std::string square_counts_to_json(const SquareCounts& counts);

}  // namespace queens
#pragma GCC visibility pop
