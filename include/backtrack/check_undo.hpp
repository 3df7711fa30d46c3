// Finds the commonest mistake in a model: an undo() that does not restore what apply() changed.
#pragma once

#include <backtrack/detail/require_cxx20.hpp>

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstddef>
#include <cstdint>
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

/// Equal, but for the rounding that a running total gathers. What has no `==` counts as equal.
template <class T>
bool alike(const T& one, const T& other) {
  if constexpr (std::floating_point<T>) {
    const T tolerance = static_cast<T>(std::same_as<T, float> ? 1e-4 : 1e-9);
    const T scale = std::max({T{1}, std::abs(one), std::abs(other)});
    return one == other || (std::isfinite(scale) && std::abs(one - other) <= tolerance * scale);
  } else if constexpr (std::equality_comparable<T>) {
    return one == other;
  } else {
    return true;
  }
}

/// What an UndoGuard asks that is not a member of every problem. A problem whose kind is known only
/// at run time, such as a model in Python, has a specialisation.
template <class P>
struct Inspector {
  static constexpr bool kComparable = std::copy_constructible<P> && std::equality_comparable<P>;

  static std::optional<P> copy(const P& problem) {
    if constexpr (kComparable) return problem;
    return std::nullopt;
  }

  static bool equals_copy(const P& problem, const std::optional<P>& copy) {
    if constexpr (kComparable) return copy == problem;
    return true;
  }

  static auto bound(const P& problem) {
    if constexpr (HasBound<P>) {
      return problem.bound();
    } else {
      return 0;
    }
  }

  /// Nothing unless it is safe to ask, since only a solution need have a value.
  static auto value(const P& problem) {
    if constexpr (HasValue<P>) {
      return problem.solved() ? std::optional(problem.value()) : std::nullopt;
    } else {
      return std::optional<int>();
    }
  }

  /// Whether the moves come in no set order, and include all of these.
  static bool is_set_with(const P& problem, const std::vector<Move<P>>& moves) {
    if constexpr (requires { problem.moves().hash_function(); }) {
      const auto& set = problem.moves();
      return std::ranges::all_of(moves, [&](const Move<P>& move) { return set.contains(move); });
    }
    return false;
  }
};

/// An apply() that remembers all that the problem shows, and an undo() that compares with that.
template <class P>
class UndoGuard {
 public:
  void apply(P& problem, const Move<P>& move) {
    State state{description_of(problem), Inspect::copy(problem), bool(problem.solved()),
                Inspect::bound(problem), Inspect::value(problem)};
    if (!state.solved) state.moves = moves_of(problem, SIZE_MAX);
    for (const Move<P>& each : state.moves) state.valid.push_back(problem.valid(each));
    problem.apply(move);
    before_.push_back(std::move(state));
  }

  void undo(P& problem, const Move<P>& move) {
    const KnownValue reached = Inspect::value(problem);
    problem.undo(move);
    const State was = std::move(before_.back());
    before_.pop_back();
    std::string fault = difference(problem, was);
    if (fault.empty()) fault = forgotten_total(problem, move, was.value, reached);
    if (fault.empty()) return;
    throw UndoError("undo(" + name_of(problem, move).value_or("") +
                    ") did not restore what apply() changed, at depth " +
                    std::to_string(before_.size() + 1) + ": " + fault);
  }

 private:
  using Inspect = Inspector<P>;
  using KnownValue = decltype(Inspect::value(std::declval<const P&>()));
  using Moves = std::vector<Move<P>>;

  struct State {
    std::string description;
    decltype(Inspect::copy(std::declval<const P&>())) copy;
    bool solved = false;
    decltype(Inspect::bound(std::declval<const P&>())) bound;
    KnownValue value;
    Moves moves{};
    std::vector<bool> valid{};
  };

  static std::string description_of(const P& problem) {
    if constexpr (HasDescribe<P>) return problem.describe();
    return "";
  }

  static Moves moves_of(const P& problem, std::size_t most) {
    Moves moves;
    for (const auto& move : problem.moves()) {
      moves.push_back(move);
      if (moves.size() == most) break;
    }
    return moves;
  }

  static std::string text_of(const auto& answer) { return streamed(answer).value_or("?"); }

  static std::string list_of(const Moves& moves) {
    std::string list;
    for (const Move<P>& move : moves) list.append(list.empty() ? "" : ", ").append(text_of(move));
    return list;
  }

  /// How the problem differs from what it was, in words, or nothing. What is safest to ask is asked
  /// first, since a broken state may be one that moves() and valid() were not written for.
  static std::string difference(const P& problem, const State& was) {
    if (const std::string now = description_of(problem); now != was.description)
      return "describe() gave\n" + was.description + "\nand now gives\n" + now;
    if (!Inspect::equals_copy(problem, was.copy)) return "it is not equal to what it was";
    if (bool(problem.solved()) != was.solved) return "solved() gives another answer";
    if (const auto now = Inspect::bound(problem); !alike(was.bound, now))
      return "bound() gave " + text_of(was.bound) + ", and now gives " + text_of(now);
    return was.solved ? "" : difference_in_moves(problem, was);
  }

  static std::string difference_in_moves(const P& problem, const State& was) {
    const std::size_t most = was.moves.size() + 100;  // A broken state's moves may never end.
    Moves now = moves_of(problem, most);
    if (now.size() == was.moves.size() && Inspect::is_set_with(problem, was.moves)) now = was.moves;
    if (!std::ranges::equal(was.moves, now, alike<Move<P>>)) {
      return "moves() gave [" + list_of(was.moves) + "], and now gives [" + list_of(now) +
             (now.size() == most ? ", ...]" : "]");
    }
    for (std::size_t i = 0; i < now.size(); ++i) {
      const Move<P>& move = now[i];
      if (bool(problem.valid(move)) != was.valid[i])
        return "valid() gives another answer for " +
               name_of(problem, move).value_or("one of the moves");
    }
    return "";
  }

  /// Looks for a running total that only value() shows. A change in the value of a partial answer
  /// proves nothing, as value() may read a slot that undo() rightly leaves stale. So the move is
  /// played again: it writes the same to a slot, but adds to a total a second time.
  static std::string forgotten_total(P& problem, const Move<P>& move, const KnownValue& before,
                                     const KnownValue& reached) {
    if (!reached) return "";
    if (const KnownValue now = Inspect::value(problem); before && now && alike(*before, *now))
      return "";
    problem.apply(move);
    const KnownValue again = Inspect::value(problem);
    problem.undo(move);
    if (!again || alike(*reached, *again)) return "";
    return "value() gave " + text_of(*reached) + " after this move, and gives " + text_of(*again) +
           " if it is made again";
  }

  std::vector<State> before_;  // One for each move that stands.
};

}  // namespace detail

/// What check_undo() returns. It is a P, so a solution is read as usual.
template <Problem P>
class UndoChecked : public P {
 public:
  explicit UndoChecked(P problem) : P(std::move(problem)) {}

  void apply(const Move<P>& move) { guard_.apply(*this, move); }
  void undo(const Move<P>& move) { guard_.undo(*this, move); }

 private:
  detail::UndoGuard<P> guard_;
};

/// The same problem, but its search throws UndoError as soon as an undo() leaves the state other
/// than apply() found it. States are compared by describe(), `==` and bound() where the problem has
/// them, and by solved(), moves() and valid(). An unordered set of moves may change its order. The
/// last move of a solution is made twice, and must give the same value(). The search is several
/// times slower.
template <class P>
auto check_undo(P problem) {
  if constexpr (detail::explain_problem<P>()) {
    return UndoChecked<P>(std::move(problem));
  } else {
    return problem;
  }
}

}  // namespace backtrack
