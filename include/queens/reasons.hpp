// Why a placement is wrong, or a board has no solution: as data, and in words.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <queens/limits.hpp>
#include <queens/notation.hpp>

#pragma GCC visibility push(default)
namespace queens {

/// A reason why a board has no solution that needs no search, and that a person can follow.
struct Obstacle {
  /// Either the given queens break a rule,
  std::optional<Fault> fault{};
  /// or these lines need a queen each, but their free squares lie on fewer lines of the kind
  /// `sharing`. A single line has no free square at all.
  std::vector<Line> crowded{};
  Fault::Kind sharing = Fault::Kind::row;
};

/// The first rule that the given queens break among themselves, if they do.
std::optional<Fault> find_broken_rule(const Board& board);

/// An obstacle, if one is found within the limits. A board may have no solution and no obstacle.
std::optional<Obstacle> find_obstacle(const Board& board, const Limits& limits = {});

/// Such as "(1,2) and (3,2) attack each other along column 2".
std::string describe(const Fault& fault, const Notation& notation);

/// Such as "row 3 has no free square".
std::string describe(const Obstacle& obstacle, const Notation& notation);

/// For a board that a search has shown to have no solution: "there is no solution", with the
/// obstacle if there is one.
std::string why_no_solution(const NamedBoard& named, const Limits& limits = {});

}  // namespace queens
#pragma GCC visibility pop
