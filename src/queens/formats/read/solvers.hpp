// What other solvers print about an exported board. Each has a line that nothing else has.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "queens/formats/read/position.hpp"
#include "queens/formats/read/readers.hpp"

namespace queens::formats {

/// Of MiniZinc's output, only the verdicts and JSON. Its plain solutions are ordinary lists.
enum class Solver { sat, mip, smt, minizinc };

/// Throws ReadError for an exported instance, which might be taken for a board with no conditions.
std::optional<Solver> solver_behind(std::string_view text);

Contents read_solver_output(Solver solver, std::string_view text, const Reading& reading);

/// Visits each model. Returns the line that says there is none, if that is the answer.
std::optional<std::size_t> read_sat_output(std::string_view text, const Reading& reading);

/// The solver that would start a line so, if it gives a value to a numbered name.
std::optional<Solver> solver_of_value(std::string_view words);
void read_named_values(Solver solver, std::string_view text, const Reading& reading);

[[noreturn]] void refuse_undecided(std::size_t line);

}  // namespace queens::formats
