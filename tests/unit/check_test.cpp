#include <gtest/gtest.h>

#include <cstdlib>
#include <set>
#include <vector>

#include <queens/queens.hpp>

#include "queens/board/checker.hpp"
#include "tests/support/oracle.hpp"
#include "tests/support/property.hpp"

namespace queens::tests {
namespace {

using enum Fault::Kind;

bool attacks(Square one, Square other, Fault::Kind kind) {
  if (kind == row) return one.row == other.row;
  if (kind == column) return one.column == other.column;
  return std::abs(one.row - other.row) == std::abs(one.column - other.column);
}

TEST(Check, PlacementsThatOthersAccepted) {
  EXPECT_FALSE(check(4, squares_of({0, 1, 2, 3})).solved);
  const std::vector<Fault> faults = check(5, squares_of({1, 3, 0, 4, 2})).faults;
  EXPECT_EQ(faults, (std::vector<Fault>{{diagonal, {0, 1}, {3, 4}}, {diagonal, {2, 0}, {4, 2}}}));
}

TEST(Check, TooFewQueensAreNoSolutionButNoFault) {
  const CheckResult result = check(4, squares_of({1, 3}));
  EXPECT_FALSE(result.solved);
  EXPECT_TRUE(result.faults.empty());
}

TEST(Check, NamesExactlyTheQueensThatAreAttacked) {
  expect_property([] {
    const int n = pick(1, 9);
    std::vector<Square> placement(pick(0, n + 1));
    for (Square& queen : placement) queen = {pick(0, n - 1), pick(0, n - 1)};
    std::set<Square> attacked;
    for (const Square& one : placement) {
      for (const Square& other : placement) {
        for (const auto kind : {row, column, diagonal}) {
          if (&one != &other && attacks(one, other, kind)) attacked.insert(one);
        }
      }
    }
    std::set<Square> named;
    for (const Fault& fault : check(n, placement).faults) {
      RC_ASSERT(attacks(fault.first, fault.second, fault.kind));
      named.insert({fault.first, fault.second});
    }
    RC_ASSERT(named == attacked);
  });
}

TEST(Check, RefusesAQueenOffTheBoard) {
  EXPECT_THROW(check(4, squares_of({1, 4})), std::invalid_argument);
  EXPECT_THROW(check(4, squares_of({-1})), std::invalid_argument);
}

TEST(Check, AWrongAnswerIsNeverCertified) {
  EXPECT_NO_THROW(certify(4, {1, 3, 0, 2}));
  for (const Solution& wrong : {Solution{1, 3, 0}, Solution{1, 3, 0, 4}, Solution{1, 3, 2, 0}}) {
    EXPECT_THROW(certify(4, wrong), SelfCheckError);
  }
}

}  // namespace
}  // namespace queens::tests
