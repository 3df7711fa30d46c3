#include <gtest/gtest.h>

#include <array>
#include <string>
#include <unordered_set>
#include <vector>

#include <backtrack/backtrack.hpp>

namespace {

/// The orders of three items, with one slip or another in undo().
struct Orders {
  enum class Slip { none, used, placed, score };

  Slip slip = Slip::none;
  std::array<bool, 3> used{};
  int placed = 0;
  int score = 0;

  [[nodiscard]] static std::array<int, 3> moves() { return {0, 1, 2}; }
  [[nodiscard]] bool valid(int item) const { return !used.at(item); }
  [[nodiscard]] bool solved() const { return placed == 3; }

  void apply(int item) {
    used.at(item) = true;
    score += item * ++placed;
  }

  void undo(int item) {
    if (slip != Slip::used) used.at(item) = false;
    if (slip != Slip::score) score -= item * placed;
    if (slip != Slip::placed) --placed;
  }
};

struct DescribedOrders : Orders {
  [[nodiscard]] std::string describe() const { return "score " + std::to_string(score); }
};

struct ComparedOrders : Orders {
  bool operator==(const ComparedOrders& other) const { return score == other.score; }
};

struct ValuedOrders : Orders {
  [[nodiscard]] int value() const { return score; }
};

struct BoundedOrders : ValuedOrders {
  [[nodiscard]] int bound() const { return score + (6 * (3 - placed)); }
};

/// Draws three items in any order. undo() puts an item back last, and its total gathers rounding.
template <class Container>
struct Draws {
  std::vector<int> left{1, 2, 3};
  double total = 0.1;

  [[nodiscard]] Container moves() const { return {left.begin(), left.end()}; }
  [[nodiscard]] static bool valid(int /*item*/) { return true; }
  [[nodiscard]] bool solved() const { return left.empty(); }
  [[nodiscard]] double value() const { return total; }
  [[nodiscard]] double bound() const { return total; }

  void apply(int item) {
    std::erase(left, item);
    total += 0.7 * item;
  }

  void undo(int item) {
    left.push_back(item);
    total -= 0.7 * item;
  }
};

template <class P>
std::string complaint_about(Orders::Slip slip) {
  P problem;
  problem.slip = slip;
  auto checked = backtrack::check_undo(problem);
  try {
    for (const int item : {0, 1, 2}) checked.apply(item);
    for (const int item : {2, 1, 0}) checked.undo(item);
  } catch (const backtrack::UndoError& error) {
    return error.what();
  }
  return "";
}

TEST(CheckUndo, LeavesARightModelsAnswersAlone) {
  const auto checked = backtrack::check_undo(BoundedOrders{});
  EXPECT_EQ(backtrack::count(checked).count, 6U);
  EXPECT_EQ(backtrack::maximise(checked).solution.value_or(checked).score, 8);
}

TEST(CheckUndo, AllowsRoundingAndASetsOrderToChange) {
  EXPECT_EQ(backtrack::count(backtrack::check_undo(Draws<std::unordered_set<int>>{})).count, 6U);
  EXPECT_THROW(backtrack::count(backtrack::check_undo(Draws<std::vector<int>>{})),
               backtrack::UndoError);
}

TEST(CheckUndo, FindsATotalThatOnlyTheValueShows) {
  EXPECT_EQ(complaint_about<ValuedOrders>(Orders::Slip::none), "");
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "value() gave 8 after this move, and gives 14",
                      complaint_about<ValuedOrders>(Orders::Slip::score));
}

TEST(CheckUndo, EndsASearch) {
  EXPECT_THROW(
      backtrack::count(backtrack::check_undo(BoundedOrders{{{.slip = Orders::Slip::used}}})),
      backtrack::UndoError);
}

TEST(CheckUndo, SaysWhatDiffers) {
  using enum Orders::Slip;
  EXPECT_EQ(complaint_about<Orders>(none), "");
  EXPECT_PRED_FORMAT2(testing::IsSubstring,
                      "undo(2) did not restore what apply() changed, at depth 3: valid() gives "
                      "another answer for 2",
                      complaint_about<Orders>(used));
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "solved()", complaint_about<Orders>(placed));
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "score 2\nand now gives\nscore 8",
                      complaint_about<DescribedOrders>(score));
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "not equal", complaint_about<ComparedOrders>(score));
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "bound()", complaint_about<BoundedOrders>(score));
}

}  // namespace
