#pragma once

#include <concepts>
#include <optional>
#include <sstream>
#include <string>

#include <backtrack/detail/require_cxx20.hpp>

namespace backtrack::detail {

/// What `<<` writes, if there is one.
std::optional<std::string> streamed(const auto& thing) {
  if constexpr (std::same_as<decltype(thing), const int&>) {
    return std::to_string(thing);  // The commonest move, and many times quicker than a stream.
  } else if constexpr (requires(std::ostream& stream) { stream << thing; }) {
    std::ostringstream stream;
    stream << std::boolalpha << thing;
    return stream.str();
  }
  return std::nullopt;
}

/// What the problem's label() calls a move, or else what `<<` writes.
template <class P>
std::optional<std::string> name_of(const P& problem, const auto& move) {
  if constexpr (requires { std::string(problem.label(move)); }) {
    return std::string(problem.label(move));
  }
  return streamed(move);
}

}  // namespace backtrack::detail
