// What a search gives back: whether it finished, its answer, and what it cost.
//
// The results in queens.hpp have the same three parts, with the answer under a name of its own.
#pragma once

#include <optional>

#include <queens/limits.hpp>

#pragma GCC visibility push(default)
namespace queens {

template <class Answer>
struct Result {
  /// If not, a limit stopped the search, and `answer` is only what it had found by then.
  bool finished = false;
  Answer answer{};
  Statistics statistics{};
};

/// The answer of a search for the best solution. If the search finished, `solution` is a best one
/// or there is none. If not, it is the best so far.
template <class Solved, class Value>
struct Best {
  std::optional<Solved> solution{};
  Value value{};  ///< Of `solution`.
  Value bound{};  ///< No solution has a better value than this.
};

}  // namespace queens
#pragma GCC visibility pop
