// What is left of a board with conditions, as an exact cover problem.
//
// Only the free squares remain, and the groups that they lie in. A solution takes exactly one
// square of each required group (an open row, column or region), and at most one of each other
// group (a diagonal or, where queens may not touch, a 2 x 2 block). The board's size no longer
// matters, and nor do the differences between the kinds of puzzle.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include <queens/notation.hpp>
#include <queens/types.hpp>

#include "base/budget.hpp"

namespace queens::conditions {

inline constexpr std::size_t kMaxOpenRows = 4096;
inline constexpr std::size_t kMaxFreeSquares = std::size_t{1} << 22;

struct Cover {
  /// Groups that share the squares out among them, such as the columns.
  struct Family {
    Fault::Kind kind;
    int first_group;
    int end_group;
  };

  std::vector<Square> squares;            ///< Ascending.
  std::vector<std::vector<int>> members;  ///< Each group's squares, ascending.
  std::vector<Family> families;           ///< The rows, in order, come first.
  std::vector<Line> required;             ///< The first groups, by name.
  std::vector<int> groups;                ///< Each square's group in each family.
  int missing = 0;                        ///< How many queens.
  Solution given;                         ///< -1 in the open rows.

  [[nodiscard]] std::span<const int> groups_of(int square) const {
    return std::span(groups).subspan(square * families.size(), families.size());
  }

  [[nodiscard]] bool is_required(int group) const { return group < std::ssize(required); }

  /// The given queens, with these squares.
  [[nodiscard]] Solution solution(std::span<const int> chosen) const;
};

/// Nothing if it is past the limits above. The given queens must not break the rules.
/// May throw Budget::Exhausted.
std::optional<Cover> cover_of(const Board& board, Budget& budget);

}  // namespace queens::conditions
