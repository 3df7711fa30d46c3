// A formula for CaDiCaL, the clause-learning solver, which is kept behind this header.
#pragma once

#include <memory>
#include <optional>
#include <span>

#include "base/budget.hpp"

namespace queens {

/// Variables count from 1, and a negative literal is a negated one.
class Clauses {
 public:
  explicit Clauses(int variables);
  Clauses(const Clauses&) = delete;
  Clauses& operator=(const Clauses&) = delete;
  ~Clauses();

  void add_any_of(std::span<const int> literals);
  void add_at_most_one(std::span<const int> literals);

  /// Whether the formula can be satisfied; nothing if that takes more conflicts, or it is stopped.
  /// The next call goes on with what this one has learnt.
  std::optional<bool> solve(int conflicts, Budget& budget);

  /// After solve() has said yes.
  [[nodiscard]] bool is_true(int variable) const;

 private:
  struct Solver;
  std::unique_ptr<Solver> solver_;
};

}  // namespace queens
