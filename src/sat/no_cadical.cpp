// Takes the place of clauses.cpp in a build without CaDiCaL. It never decides a formula, so the
// searches that take turns with it do all the work: the answers are as right, but may come later.
#include "sat/clauses.hpp"

namespace queens {

struct Clauses::Solver {};

Clauses::Clauses(int /*variables*/) {}
Clauses::~Clauses() = default;
void Clauses::add_any_of(std::span<const int> /*literals*/) {}
void Clauses::add_at_most_one(std::span<const int> /*literals*/) {}
std::optional<bool> Clauses::solve(int /*conflicts*/, Budget& /*budget*/) { return std::nullopt; }
bool Clauses::is_true(int /*variable*/) const { return false; }

}  // namespace queens
