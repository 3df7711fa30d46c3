// Cuts a search into tasks for threads.
//
// The top of the tree is cut into tasks, each the path to a subtree. They are numbered in the order
// in which one thread would reach them, and that order is what keeps every answer the same.
#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <thread>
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

template <class P>
constexpr bool kFitsRegisters = std::is_trivially_copy_constructible_v<P> && sizeof(P) <= 64;

/// Searches the subtree at the end of `path`, its top too. `judge(state, solved, path_here)` is
/// given a function that spells out the path to the state, since few judges need it and then
/// rarely.
template <class P, class Watcher, class Judge>
bool search_task(P& problem, const Path<P>& path, Meter& meter, Watcher& observer, Judge judge) {
  follow(problem, path);
  const bool solved = problem.solved();
  if (solved) observer.on_solution(std::as_const(problem));
  bool finished = true;
  const auto judge_below = [&](const P& state, bool solved_there, std::span<const Frame<P>> stack,
                               const Move<P>& last) {
    return judge(state, solved_there, [&] {
      Path<P> here = path;
      for (const Frame<P>& frame : stack) here.push_back(frame.move);
      here.push_back(last);
      return here;
    });
  };
  if (judge(problem, solved, [&] { return path; }) == Next::descend) {
    if constexpr (kFitsRegisters<P>) {
      P local = problem;  // Nothing else can point to this, so the compiler need not store it.
      finished = depth_first(local, meter, observer, judge_below);
    } else {
      finished = depth_first(problem, meter, observer, judge_below);
    }
  }
  retrace(problem, path);
  return finished;
}

/// Cuts the tree a level at a time, until there are enough tasks to even out their sizes.
/// Returns false if the meter ran out.
template <class P>
bool split(P& problem, unsigned threads, Meter& meter, std::vector<Path<P>>& tasks) {
  constexpr std::size_t kTasksPerThread = 256;
  constexpr std::size_t kDeepest = 64;
  Observer nobody;
  tasks.assign(1, {});
  for (std::size_t depth = 0; depth < kDeepest && tasks.size() < kTasksPerThread * threads;
       ++depth) {
    std::vector<Path<P>> finer;
    for (std::size_t i = 0; i < tasks.size(); ++i) {
      const bool enough = finer.size() + tasks.size() - i >= kTasksPerThread * threads;
      bool top = true;
      const auto keep = [&](const P& /*state*/, bool solved, const auto& path_here) {
        if (std::exchange(top, false) && !solved && !enough) return Next::descend;
        finer.push_back(path_here());
        return Next::back_up;
      };
      if (!search_task(problem, tasks[i], meter, nobody, keep)) return false;
    }
    tasks = std::move(finer);
  }
  return true;
}

/// Whether a search can run on threads other than the caller's.
template <class P, class Watcher>
constexpr bool kCanShare = std::copy_constructible<P> && std::same_as<Watcher, Observer>;

inline unsigned threads_of(const Options& options) {
  return options.threads > 0 ? options.threads : std::max(std::thread::hardware_concurrency(), 1U);
}

}  // namespace backtrack::detail
