// Finds the commonest mistake in a model: an undo() that does not restore what apply() changed.
#pragma once

#include <backtrack/detail/require_cxx20.hpp>

#include <concepts>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include <backtrack/detail/move_name.hpp>
#include <backtrack/problem.hpp>

namespace backtrack {

class UndoError : public std::logic_error {
 public:
  using std::logic_error::logic_error;
};

namespace detail {

/// All that a problem shows of its state.
template <class P>
class Snapshot {
 public:
  explicit Snapshot(const P& problem) : solved_(problem.solved()) {
    if constexpr (kKeepsCopy) copy_.emplace(problem);
    if constexpr (HasDescribe<P>) description_ = problem.describe();
    if constexpr (HasBound<P>) bound_.emplace(problem.bound());
    if (solved_) return;
    for (const auto& move : problem.moves()) {
      moves_.push_back(move);
      valid_.push_back(problem.valid(move));
    }
  }

  /// How the problem differs from this, in words, or nothing. What is safest to ask is asked first,
  /// since a broken state may be one that moves() and valid() were not written for.
  [[nodiscard]] std::string difference(const P& problem) const {
    if constexpr (HasDescribe<P>) {
      if (const std::string now = problem.describe(); now != description_)
        return "describe() gave\n" + description_ + "\nand now gives\n" + now;
    }
    if constexpr (kKeepsCopy) {
      if (!(*copy_ == problem)) return "it is not equal to what it was";
    }
    if (static_cast<bool>(problem.solved()) != solved_) return "solved() gives another answer";
    if constexpr (HasBound<P>) {
      if (bound_ != problem.bound()) return "bound() gives another answer";
    }
    return solved_ ? "" : difference_in_moves(problem);
  }

 private:
  static constexpr bool kKeepsCopy = std::copy_constructible<P> && std::equality_comparable<P>;

  template <class Q>
  struct BoundOf {
    using Type = bool;
  };
  template <HasBound Q>
  struct BoundOf<Q> {
    using Type = std::remove_cvref_t<decltype(std::declval<const Q&>().bound())>;
  };

  [[nodiscard]] std::string difference_in_moves(const P& problem) const {
    std::size_t index = 0;
    for (const auto& move : problem.moves()) {
      if (index == moves_.size()) return "moves() gives more moves";
      if constexpr (std::equality_comparable<Move<P>>) {
        if (!(Move<P>(move) == moves_[index])) return "moves() gives other moves";
      }
      if (static_cast<bool>(problem.valid(move)) != valid_[index++])
        return "valid() gives another answer for " +
               name_of(problem, Move<P>(move)).value_or("one of the moves");
    }
    return index == moves_.size() ? "" : "moves() gives fewer moves";
  }

  bool solved_;
  std::optional<P> copy_;
  std::string description_;
  std::optional<typename BoundOf<P>::Type> bound_;
  std::vector<Move<P>> moves_;
  std::vector<bool> valid_;
};

}  // namespace detail

/// What check_undo() returns. It is a P, so a solution is read as usual.
template <Problem P>
class UndoChecked : public P {
 public:
  explicit UndoChecked(P problem) : P(std::move(problem)) {}

  void apply(const Move<P>& move) {
    before_.emplace_back(static_cast<const P&>(*this));
    P::apply(move);
  }

  void undo(const Move<P>& move) {
    P::undo(move);
    const std::string difference = before_.back().difference(*this);
    if (!difference.empty()) {
      const std::string name = detail::name_of<P>(*this, move).value_or("");
      throw UndoError("undo(" + name + ") did not restore what apply() changed, at depth " +
                      std::to_string(before_.size()) + ": " + difference);
    }
    before_.pop_back();
  }

 private:
  std::vector<detail::Snapshot<P>> before_;  // One for each move that stands.
};

/// The same problem, but its search throws UndoError as soon as an undo() leaves the state other
/// than apply() found it. States are compared by describe(), `==` and bound() where the problem has
/// them, and by solved(), moves() and valid(). The search is several times slower.
template <class P>
auto check_undo(P problem) {
  if constexpr (detail::explain_problem<P>()) {
    return UndoChecked<P>(std::move(problem));
  } else {
    return problem;
  }
}

}  // namespace backtrack
