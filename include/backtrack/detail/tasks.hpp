// A task is a part of the tree, which one thread searches. On one thread, the whole tree is one.
#pragma once

#include <cstddef>
#include <span>
#include <type_traits>
#include <utility>
#include <vector>

#include <backtrack/detail/search.hpp>

namespace backtrack::detail {

template <class P>
using Path = std::vector<Move<P>>;

template <class P>
void follow(P& problem, const Path<P>& path) {
  for (const Move<P>& move : path) problem.apply(move);
}

template <class P>
void retrace(P& problem, const Path<P>& path) {
  for (std::size_t i = path.size(); i-- > 0;) problem.undo(path[i]);
}

/// The subtree at the end of a path.
template <class P>
struct Task {
  Path<P> path{};
  /// Unless this is empty, only these moves are tried at the top of the subtree.
  std::vector<Move<P>> run{};
  /// Tasks are numbered in the order in which one thread would reach them.
  std::size_t number = 0;
};

template <class P>
constexpr bool kFitsRegisters = std::is_trivially_copy_constructible_v<P> && sizeof(P) <= 64;

/// Searches the problem's present state, which `path` leads to, and all below it.
/// `judge(state, solved, path_here)` is given a function that spells out the path to the state,
/// since few judges need it and then rarely.
template <class P, class Watcher, class Judge>
Ending search_subtree(P& problem, const Path<P>& path, Allowance& allowance, Watcher& observer,
                      Judge& judge) {
  const bool solved = problem.solved();
  if (solved) observer.on_solution(std::as_const(problem));
  const Next next = judge(problem, solved, [&] { return path; });
  if (next != Next::descend) return next == Next::stop ? Ending::stopped : Ending::exhausted;

  const auto judge_below = [&](const P& state, bool solved_there, std::span<const Frame<P>> stack,
                               const Move<P>& last) {
    return judge(state, solved_there, [&] {
      Path<P> here = path;
      for (const Frame<P>& frame : stack) here.push_back(frame.move);
      here.push_back(last);
      return here;
    });
  };
  if constexpr (kFitsRegisters<P>) {
    P local = problem;  // Nothing else can point to this, so the compiler need not store it.
    return depth_first(local, allowance, observer, judge_below);
  } else {
    return depth_first(problem, allowance, observer, judge_below);
  }
}

/// Searches below some of the moves of the problem's present state, which `path` leads to.
template <class P, class Judge>
Ending search_run(P& problem, Path<P> path, const std::vector<Move<P>>& run, Allowance& allowance,
                  Judge& judge) {
  Observer nobody;
  for (const Move<P>& move : run) {
    {
      Gauge gauge(allowance);  // It must end before the search below makes its own.
      if (!gauge.allow_try()) return Ending::gave_up;
      if (!std::as_const(problem).valid(move)) {
        gauge.count_rejection();
        continue;
      }
    }
    problem.apply(move);
    path.push_back(move);
    const Ending ending = search_subtree(problem, path, allowance, nobody, judge);
    path.pop_back();
    problem.undo(move);
    if (ending != Ending::exhausted) return ending;
  }
  return Ending::exhausted;
}

/// Searches the whole tree. Returns false if the meter ran out.
template <class P, class Watcher, class Judge>
bool search_tree(P& problem, Meter& meter, Watcher& observer, Judge judge) {
  Allowance allowance(meter);
  return search_subtree(problem, {}, allowance, observer, judge) != Ending::gave_up;
}

/// Searches one task, and leaves the problem at the top again. Returns false if the meter ran out.
template <class P, class Judge>
bool search_task(P& problem, const Task<P>& task, Meter& meter, Judge judge) {
  if (!meter.carry_on()) return false;  // A task may be slow to reach, and then make no tries.
  Allowance allowance(meter);
  Observer nobody;
  Ending ending = Ending::exhausted;
  follow(problem, task.path);
  if (task.run.empty()) {
    ending = search_subtree(problem, task.path, allowance, nobody, judge);
  } else if (judge(problem, false, [&] { return task.path; }) == Next::descend) {
    ending = search_run(problem, task.path, task.run, allowance, judge);
  }
  retrace(problem, task.path);
  return ending != Ending::gave_up;
}

}  // namespace backtrack::detail
