// Counting without visiting: states that have the same future are counted together.
//
// The search goes one move at a time for all states at once, and merges those with equal keys. So
// it needs memory for two levels of distinct states, however many solutions there are.
#pragma once

#include <backtrack/detail/require_cxx20.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string_view>
#include <utility>
#include <vector>

#include <backtrack/detail/meter.hpp>
#include <backtrack/problem.hpp>

namespace backtrack {

/// A problem that can be counted by merging. Its states are copied, so it needs no undo().
///
///     std::string_view key() const;   // Equal after equally many moves: equally many solutions.
///     Number ways(Move) const;        // Optional. The move stands for this many.
template <class P>
concept Memoisable = detail::HasMoves<P> && detail::HasValid<P> && detail::HasApply<P> &&
                     detail::HasSolved<P> && std::copyable<P> && requires(const P& problem) {
                       { problem.key() } -> std::convertible_to<std::string_view>;
                     };

template <class Number>
struct MemoisedCount {
  bool finished = false;  ///< If not, a limit was reached, and `count` means nothing.
  Number count{};
  Statistics statistics{};
};

namespace detail {

/// The distinct states of one level, and how many ways lead to each.
template <class P, class Number>
class Merger {
 public:
  void add(P&& state, const Number& ways) {
    if (2 * states.size() >= slots_.size()) resize(2 * slots_.size() + 4);
    std::uint32_t& slot = slot_for(state.key());
    if (slot == 0) {
      states.emplace_back(std::move(state), ways);
      slot = static_cast<std::uint32_t>(states.size());
    } else {
      states[slot - 1].second += ways;
    }
  }

  void clear(std::size_t expected) {
    states.clear();
    slots_.assign(3 * expected, 0);
  }

  std::vector<std::pair<P, Number>> states;

 private:
  std::uint32_t& slot_for(std::string_view key) {
    std::size_t at = std::hash<std::string_view>()(key) % slots_.size();
    while (slots_[at] != 0 && std::string_view(states[slots_[at] - 1].first.key()) != key) {
      if (++at == slots_.size()) at = 0;
    }
    return slots_[at];
  }

  void resize(std::size_t size) {
    slots_.assign(size, 0);
    for (std::size_t i = 0; i < states.size(); ++i)
      slot_for(states[i].first.key()) = static_cast<std::uint32_t>(i + 1);
  }

  std::vector<std::uint32_t> slots_;  // Open addressing: 0, or one more than a state's index.
};

template <class P, class Number>
void add_child(const P& state, const Move<P>& move, const Number& ways, Merger<P, Number>& next) {
  P child = state;
  child.apply(move);
  if constexpr (requires { state.ways(move); }) {
    next.add(std::move(child), ways * state.ways(move));
  } else {
    next.add(std::move(child), ways);
  }
}

}  // namespace detail

/// How many solutions there are, as a Number: choose one that can't overflow. It gives up if a
/// level has more than `state_limit` states (at most 2^31). It uses one thread, and has no `limit`.
template <class Number, Memoisable P>
MemoisedCount<Number> count_memoised(P problem, const Options& options = {},
                                     std::size_t state_limit = std::size_t{1} << 24) {
  detail::Meter meter(options);
  MemoisedCount<Number> result;
  const auto run = [&] {
    detail::Meter::Gauge gauge(meter);
    detail::Merger<P, Number> level;
    detail::Merger<P, Number> next;
    for (level.add(std::move(problem), Number{1}); !level.states.empty(); std::swap(level, next)) {
      next.clear(level.states.size());
      for (const auto& [state, ways] : level.states) {
        if (state.solved()) {
          result.count += ways;
          continue;
        }
        for (const Move<P>& move : state.moves()) {
          if (!gauge.allow_try() || next.states.size() > state_limit) return false;
          state.valid(move) ? detail::add_child(state, move, ways, next) : gauge.count_rejection();
        }
      }
    }
    return true;
  };
  result.finished = run();
  result.statistics = meter.statistics();
  return result;
}

}  // namespace backtrack
