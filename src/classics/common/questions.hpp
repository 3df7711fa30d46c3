// What stands between a problem's public functions and its searches.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include <queens/classics/common.hpp>

#include "classics/common/arguments.hpp"
#include "classics/common/pace.hpp"

namespace queens::classics {

/// Runs `search(budget, answer)`. If it is stopped, the result has what it had put in `answer`.
template <class Answer>
Result<Answer> answer_within(const Limits& limits, auto search) {
  Budget budget(limits);
  Answer answer{};
  try {
    search(budget, answer);
  } catch (const Budget::Exhausted&) {
    return budget.result(false, std::move(answer));
  }
  return budget.result(true, std::move(answer));
}

/// Takes a solution, and returns whether more are wanted.
template <class Solved>
using Visitor = std::function<bool(const Solved&)>;

/// Runs `search(budget, visitor)`, and hands the caller up to `limit` solutions, none after a stop.
template <class Solved>
Result<std::uint64_t> list_within(const Limits& limits, std::optional<std::uint64_t> limit,
                                  const std::function<void(const Solved&)>& visit, auto search) {
  require(static_cast<bool>(visit), "there is no function to visit the solutions");
  return answer_within<std::uint64_t>(limits, [&](Budget& budget, std::uint64_t& visited) {
    if (limit == 0U) return;
    search(budget, Visitor<Solved>([&](const Solved& solution) {
             budget.throw_if_exhausted();
             visit(solution);
             return ++visited != limit;
           }));
  });
}

/// For the checkers.
inline void confirm(bool holds) {
  if (!holds) throw SelfCheckError("the search found an answer that the checker rejects");
}

}  // namespace queens::classics
