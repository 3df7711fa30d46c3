#pragma once

#include <optional>
#include <sstream>
#include <string>

namespace backtrack::detail {

/// What the problem's label() calls a move, or else what `<<` writes, if it has either.
template <class P>
std::optional<std::string> name_of(const P& problem, const auto& move) {
  if constexpr (requires { std::string(problem.label(move)); }) {
    return std::string(problem.label(move));
  } else if constexpr (requires(std::ostream& stream) { stream << move; }) {
    std::ostringstream stream;
    stream << std::boolalpha << move;
    return stream.str();
  } else {
    return std::nullopt;
  }
}

}  // namespace backtrack::detail
