// The moves of one state that have not been tried yet.
#pragma once

#include <cstddef>
#include <ranges>
#include <type_traits>
#include <utility>
#include <vector>

#include <backtrack/problem.hpp>

namespace backtrack::detail {

template <class P>
using MoveRange = decltype(std::declval<const P&>().moves());

/// In general the moves are copied, since their range may depend on a state that is about to
/// change.
template <class P>
class Candidates {
 public:
  explicit Candidates(const P& problem) {
    if constexpr (std::is_convertible_v<MoveRange<P>, const std::vector<Move<P>>&>) {
      moves_ = problem.moves();
    } else {
      for (auto&& move : problem.moves()) moves_.push_back(move);
    }
  }

  [[nodiscard]] bool empty() const { return next_ == moves_.size(); }
  Move<P> take() { return std::move(moves_[next_++]); }

 private:
  std::vector<Move<P>> moves_;
  std::size_t next_ = 0;
};

/// A view whose iterators outlive it needs no copy, and no memory.
template <class P>
  requires std::ranges::enable_borrowed_range<MoveRange<P>>
class Candidates<P> {
 public:
  explicit Candidates(const P& problem) : Candidates(problem.moves(), 0) {}

  [[nodiscard]] bool empty() const { return next_ == end_; }
  Move<P> take() {
    Move<P> move = *next_;  // NOLINT(misc-const-correctness): it is moved from.
    ++next_;
    return move;
  }

 private:
  Candidates(MoveRange<P> moves, int /*overload*/)
      : next_(std::ranges::begin(moves)), end_(std::ranges::end(moves)) {}

  std::ranges::iterator_t<MoveRange<P>> next_;
  [[no_unique_address]] std::ranges::sentinel_t<MoveRange<P>> end_;
};

}  // namespace backtrack::detail
