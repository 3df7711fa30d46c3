// The core of the engine. Every question is this one loop, with a different judge.
#pragma once

#include <utility>
#include <vector>

#include <backtrack/detail/allowance.hpp>
#include <backtrack/detail/candidates.hpp>
#include <backtrack/detail/stack.hpp>
#include <backtrack/problem.hpp>

namespace backtrack::detail {

template <class P>
void unwind(P& problem, Stack<P>& stack) {
  while (!stack.empty()) problem.undo(stack.pop().move);
}

/// A judge's verdict on a state.
enum class Next { descend, back_up, stop };

/// Why a search ended: it saw everything, the judge said stop, or the meter ran out.
enum class Ending { exhausted, stopped, gave_up };

/// Visits every state below the problem's present one, depth first, and leaves it as it was.
/// `judge(problem, solved, stack, move)` sees each state after a move, where `stack` leads to the
/// state before it.
template <class P, class Watcher, class Judge>
Ending depth_first(P& problem, Allowance& allowance, Watcher& observer, Judge judge) {
  const P& state = problem;
  std::vector<Frame<P>> frames;
  Stack<P> stack(frames);
  Candidates<P> candidates(state);
  Gauge gauge(allowance);

  while (true) {
    while (!candidates.empty()) {
      if (!gauge.allow_try()) {
        unwind(problem, stack);
        return Ending::gave_up;
      }
      const Move<P> move = candidates.take();
      observer.on_try(state, move);
      if (!state.valid(move)) {
        gauge.count_rejection();
        observer.on_reject(state, move);
        continue;
      }

      problem.apply(move);
      observer.on_place(state, move);
      const bool solved = state.solved();
      if (solved) observer.on_solution(state);
      const Next next = judge(state, solved, stack.frames(), move);

      if (next == Next::descend) {
        Candidates<P> deeper(state);
        if (!deeper.empty()) {
          stack.push({move, std::exchange(candidates, std::move(deeper))});
          continue;
        }
      }
      problem.undo(move);
      if (next == Next::stop) {
        unwind(problem, stack);
        return Ending::stopped;
      }
      observer.on_take_back(state, move);
    }

    // Nothing is left to try here, so go back to the previous choice.
    if (stack.empty()) return Ending::exhausted;
    Frame<P>& previous = stack.pop();
    problem.undo(previous.move);
    observer.on_take_back(state, previous.move);
    candidates = std::move(previous.rest);
  }
}

}  // namespace backtrack::detail
