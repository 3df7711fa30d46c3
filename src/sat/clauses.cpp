#include "sat/clauses.hpp"

#include <cadical.hpp>

#include <array>
#include <exception>

namespace queens {

struct Clauses::Solver : CaDiCaL::Solver {
  int variables = 0;
};

Clauses::Clauses(int variables) : solver_(std::make_unique<Solver>()) {
  solver_->variables = variables;
  // From version 3, CaDiCaL may invent variables of its own, and then aborts on any of ours that
  // were not declared to it. Earlier versions ignore an option that they don't know.
  solver_->set("factor", 0);
  solver_->set("quiet", 1);
  solver_->set("phase", 0);  // Nearly every variable ends up false.
}

Clauses::~Clauses() = default;

void Clauses::add_any_of(std::span<const int> literals) {
  for (const int literal : literals) solver_->add(literal);
  solver_->add(0);
}

void Clauses::add_at_most_one(std::span<const int> literals) {
  constexpr std::size_t kLongestInPairs = 16;
  if (literals.size() <= kLongestInPairs) {
    for (std::size_t i = 0; i < literals.size(); ++i) {
      for (const int other : literals.first(i)) add_any_of(std::array{-literals[i], -other});
    }
    return;
  }
  // A ladder (Sinz, 2005): each rung says that one of the literals so far is true.
  int rung = literals.front();
  for (const int literal : literals.subspan(1)) {
    const int next = ++solver_->variables;
    add_any_of(std::array{-rung, -literal});
    add_any_of(std::array{-rung, next});
    add_any_of(std::array{-literal, next});
    rung = next;
  }
}

std::optional<bool> Clauses::solve(int conflicts, Budget& budget) {
  // The budget's callbacks may throw, and an exception must not pass through CaDiCaL.
  struct Watch : CaDiCaL::Terminator {
    explicit Watch(Budget& watched) : budget(watched) {}
    bool terminate() override {
      try {
        return failure || budget.exhausted();
      } catch (...) {
        failure = std::current_exception();
        return true;
      }
    }
    Budget& budget;
    std::exception_ptr failure;
  } watch(budget);
  solver_->connect_terminator(&watch);
  solver_->limit("conflicts", conflicts);
  const int status = solver_->solve();
  solver_->disconnect_terminator();
  if (watch.failure) std::rethrow_exception(watch.failure);
  constexpr int kSatisfiable = 10;
  if (status == 0) return std::nullopt;
  return status == kSatisfiable;
}

bool Clauses::is_true(int variable) const { return solver_->val(variable) > 0; }

}  // namespace queens
