// Brute force, which shares nothing with the library.
#pragma once

#include <vector>

#include <queens/types.hpp>

namespace queens::tests {

/// Compares every pair of queens.
bool is_solution(const Solution& columns);

/// Every solution of the empty board, ascending.
const std::vector<Solution>& all_solutions(int n);

/// The images of a solution under the eight symmetries, itself first.
std::vector<Solution> images_of(const Solution& solution);

std::vector<Square> squares_of(const Solution& solution);

}  // namespace queens::tests
