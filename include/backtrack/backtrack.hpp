// Backtracking search for any problem: find one solution, all of them, or the best.
//
// Include this header alone; it needs only the standard library. problem.hpp says what a problem
// is, options.hpp what goes in and comes out, and detail/search.hpp is the search itself.
//
// Each function takes its own copy of the problem (std::move yours in if it can't be copied), and
// optionally an Observer. A finished search gives the same answer on any number of threads. An
// exception from the problem, the visitor or the observer ends the search and reaches the caller.
#pragma once

#include <backtrack/detail/require_cxx20.hpp>

#include <backtrack/bits.hpp>
#include <backtrack/check_undo.hpp>
#include <backtrack/detail/enumerate.hpp>
#include <backtrack/detail/optimise.hpp>
#include <backtrack/estimate.hpp>
#include <backtrack/memoised.hpp>
#include <backtrack/options.hpp>
#include <backtrack/problem.hpp>
#include <backtrack/restarts.hpp>

namespace backtrack {

/// The first solution, in the order of the moves.
template <class P, class Watcher = Observer>
Answer<P> find_one(P problem, const Options& options = {}, Watcher&& observer = {}) {
  if constexpr (detail::explain_problem<P>()) {
    return detail::optimise<detail::AnySolution>(problem, options, observer);
  }
  return {};
}

/// Calls `visitor(const P&)` for each solution, in order and on the calling thread. A visitor that
/// returns a bool ends the search by returning false.
template <class P, class Visitor, class Watcher = Observer>
Enumeration for_each(P problem, Visitor visitor, const Options& options = {},
                     Watcher&& observer = {}) {
  if constexpr (detail::explain_problem<P>()) {
    return detail::enumerate(problem, visitor, options, observer);
  }
  return {};
}

/// How many solutions there are.
template <class P, class Watcher = Observer>
Enumeration count(P problem, const Options& options = {}, Watcher&& observer = {}) {
  return backtrack::for_each(std::move(problem), nullptr, options, observer);
}

/// The first of the solutions with the largest `value()`.
template <class P, class Watcher = Observer>
Answer<P> maximise(P problem, const Options& options = {}, Watcher&& observer = {}) {
  if constexpr (detail::explain_optimisation<P>()) {
    return detail::optimise<detail::BestValue<true>>(problem, options, observer);
  }
  return {};
}

/// The first of the solutions with the smallest `value()`.
template <class P, class Watcher = Observer>
Answer<P> minimise(P problem, const Options& options = {}, Watcher&& observer = {}) {
  if constexpr (detail::explain_optimisation<P>()) {
    return detail::optimise<detail::BestValue<false>>(problem, options, observer);
  }
  return {};
}

}  // namespace backtrack
