// The searches for a subset, in words and pictures.
#include <fmt/format.h>

#include <array>
#include <map>
#include <memory>
#include <utility>

#include "classics/common/arguments.hpp"
#include "classics/subset_sum/cards.hpp"
#include "classics/subset_sum/checker.hpp"
#include "classics/subset_sum/selection.hpp"
#include "replay/subject.hpp"
#include "text/strings.hpp"

namespace queens::classics::subset_sum {
namespace {

using replay::Move;
using replay::Step;

/// A move is twice the item, plus one if it leaves the item out.
int item_of(Move move) { return move / 2; }
bool takes(Move move) { return move % 2 == 0; }

/// Each amount, with its item's number wherever another is equal to it.
std::vector<std::string> names_of(const Problem& problem) {
  std::map<Wide, int> copies;
  for (const Wide amount : problem.amounts) ++copies[amount];
  std::vector<std::string> names;
  for (const Wide amount : problem.amounts) {
    const std::string number = copies[amount] > 1 ? fmt::format(" (#{})", names.size() + 1) : "";
    names.push_back(figure(problem, amount) + number);
  }
  return names;
}

/// What both strategies search.
struct Instance {
  Amounts amounts;
  Target target;
  Problem problem = problem_of(amounts, target);
  std::vector<std::string> names = names_of(problem);
};

class SelectionModel : public replay::Model {
 public:
  SelectionModel(const Instance& instance, bool bounded)
      : instance_(instance),
        problem_(instance.problem),
        bounded_(bounded),
        selection_(problem_, bounded),
        cards_(problem_, instance.amounts.labels) {}

  [[nodiscard]] std::vector<Move> moves() const override {
    if (selection_.all_decided()) return {};
    return {2 * selection_.next(), (2 * selection_.next()) + 1};
  }
  [[nodiscard]] bool valid(Move move) const override { return !selection_.objection(takes(move)); }
  void apply(Move move) override { selection_.decide(takes(move)); }
  void undo(Move /*move*/) override { selection_.undecide(); }
  [[nodiscard]] bool solved() const override { return selection_.is_match(); }

  [[nodiscard]] std::string label(Move move) const override {
    return instance_.names[item_of(move)] + (takes(move) ? " in" : " out");
  }
  [[nodiscard]] std::string solution() const override { return written(Format::line); }

  [[nodiscard]] std::string remark(const Step& step) const override {
    const auto [sum, least, most] = selection_.prospect(takes(step.move));
    switch (*selection_.objection(takes(step.move))) {
      case Objection::too_large:
        return fmt::format("the sum would be {}{}, which is too large",
                           least < sum ? "at least " : "", figure(problem_, least));
      case Objection::too_small:
        return fmt::format("the sum would be {}{}, which is too small",
                           most > sum ? "at most " : "", figure(problem_, most));
      default:
        return "an equal amount was left out";
    }
  }

  [[nodiscard]] replay::Words tell(const Step& step) const override {
    using enum Step::Kind;
    const bool take = takes(step.move);
    const auto name = [&] { return instance_.names[item_of(step.move)]; };
    switch (step.kind) {
      case start:
        return {.sentence = fmt::format("Find which of these amounts add up to {}.", target())};
      case choose:
        if (selection_.all_decided()) return {"No amount is left", dead_end()};
        return {"Decide on " + instance_.names[selection_.next()], choice()};
      case try_move:
        return {(take ? "Try with " : "Try without ") + name(), question(take)};
      case reject:
        return {take ? "Don't take " + name() : "Don't leave out " + name(), rejection(take)};
      case place:
        return {(take ? "Take " : "Leave out ") + name(),
                fmt::format("The sum {} {}.", take ? "is now" : "stays at", sum())};
      case take_back:
        return {take ? "Put back " + name() : "Undo leaving out " + name(),
                take ? fmt::format("Everything with it has been tried. The sum is {} again.", sum())
                     : "It has been tried both in and out, so backtrack."};
      case solution:
        return {.sentence = sum_in_full()};
      default:
        return {};
    }
  }

  [[nodiscard]] std::string members(const Step& step) const override {
    if (step.kind == Step::Kind::solution) {
      const std::string object = written(Format::json);
      return object.substr(1, object.size() - 2);
    }
    const int item = item_of(step.move);
    const bool take = takes(step.move);
    const Wide sum =
        step.kind == Step::Kind::place ? selection_.sum() : selection_.prospect(take).sum;
    std::string members =
        fmt::format(R"("item":{},"amount":"{}","take":{},"sum":"{}")", item + 1,
                    figure(problem_, problem_.amounts[item]), take, figure(problem_, sum));
    if (step.kind == Step::Kind::reject) {
      constexpr std::array kReasons{"too_large", "too_small", "repeat"};
      members +=
          fmt::format(R"(,"reason":"{}")", kReasons[static_cast<int>(*selection_.objection(take))]);
    }
    return members;
  }

  [[nodiscard]] replay::Piece piece(Move move) const override {
    if (!takes(move)) return {.shapes = {cards_.card(item_of(move), Cards::Look::left_out)}};
    picture::Shapes shapes = cards_.gauge(selection_.sum());
    shapes.push_back(cards_.card(item_of(move), Cards::Look::taken));
    return {.shapes = shapes};
  }

  [[nodiscard]] picture::Shapes highlight(const Step& step) const override {
    using enum Step::Kind;
    switch (step.kind) {
      case choose:
        return {selection_.all_decided() ? cards_.gauge_outline(picture::kBad)
                                         : cards_.outline(selection_.next(), picture::kFocus)};
      case try_move:
        return preview(step.move, picture::kFocus);
      case reject:
        return preview(step.move, picture::kBad);
      case place:
        return {cards_.outline(item_of(step.move), picture::kFocus)};
      case take_back:
        return {cards_.outline(item_of(step.move), picture::kQuiet)};
      case solution:
        return {cards_.gauge_outline(picture::kGood)};
      default:
        return {};
    }
  }

 private:
  [[nodiscard]] std::string sum() const { return figure(problem_, selection_.sum()); }
  [[nodiscard]] std::string target() const { return target_figure(problem_); }

  /// The match as list() would write it, without the line break.
  [[nodiscard]] std::string written(Format format) const {
    const Subset subset = selection_.subset();
    certify(problem_, subset);
    std::string text;
    write(instance_.amounts, instance_.target, subset, format,
          [&](std::string_view part) { text += part; });
    text.pop_back();
    return text;
  }

  [[nodiscard]] std::string sum_in_full() const {
    constexpr std::size_t kLongest = 100;
    const std::string line = written(Format::line);
    return line.size() <= kLongest ? line + "."
                                   : fmt::format("The amounts that are in add up to {}.", sum());
  }

  [[nodiscard]] std::string dead_end() const {
    if (selection_.sum() >= problem_.lowest && selection_.sum() <= problem_.highest)
      return "Nothing was taken, and the empty subset is no match.";
    return fmt::format("The sum is {} and the target {}, so this is a dead end.", sum(), target());
  }

  [[nodiscard]] std::string choice() const {
    if (!bounded_) return "It is the next amount in the list. Try with it, and then without it.";
    const Selection::Prospect rest = selection_.prospect(false);
    const bool signs_matter = rest.least < rest.sum || problem_.amounts[selection_.next()] < 0;
    return fmt::format(
        "It is the largest amount left{}, so it does most to narrow the sums in reach.",
        signs_matter ? ", whatever its sign" : "");
  }

  [[nodiscard]] std::string question(bool take) const {
    const auto [sum, least, most] = selection_.prospect(take);
    const std::string lead =
        fmt::format("The sum would {} {}", take ? "be" : "stay at", figure(problem_, sum));
    if (bounded_ && least < most) {
      return fmt::format("{}, and could end between {} and {}. Is the target in reach?", lead,
                         figure(problem_, least), figure(problem_, most));
    }
    if (bounded_) return lead + ", with nothing left to change it. Is that the target?";
    return lead + (least < sum ? ". A negative amount is still to come, so no sum is too large yet."
                               : ". Is that too large?");
  }

  [[nodiscard]] std::string rejection(bool take) const {
    const auto [sum, least, most] = selection_.prospect(take);
    switch (*selection_.objection(take)) {
      case Objection::too_large:
        return fmt::format("{} sum would be {}, which is more than {}.",
                           least < sum ? "Even with every negative amount left, the" : "The",
                           figure(problem_, least), figure(problem_, problem_.highest));
      case Objection::too_small:
        return fmt::format("{} sum would be {}, which is less than {}.",
                           most > sum ? "Even with every later amount that adds to it, the" : "The",
                           figure(problem_, most), figure(problem_, problem_.lowest));
      default:
        return "An equal amount was left out, so taking this one would only repeat a subset.";
    }
  }

  /// What a move would do to the sum.
  [[nodiscard]] picture::Shapes preview(Move move, std::string_view colour) const {
    const auto [sum, least, most] = selection_.prospect(takes(move));
    picture::Shapes shapes;
    if (takes(move)) {
      shapes.push_back(cards_.addition(selection_.sum(), sum, colour));
    } else {
      shapes.push_back(cards_.card(item_of(move), Cards::Look::left_out));
    }
    if (bounded_ && least < most) shapes.push_back(cards_.reach(least, most));
    shapes.push_back(cards_.outline(item_of(move), colour));
    return shapes;
  }

  const Instance& instance_;
  const Problem& problem_;
  bool bounded_;
  Selection selection_;
  Cards cards_;
};

class SubsetSubject : public replay::Subject {
 public:
  SubsetSubject(const Amounts& amounts, const Target& target) : instance_{amounts, target} {}

  [[nodiscard]] std::vector<replay::Strategy> strategies() const override {
    const bool distinct = instance_.target.distinct;
    const replay::Backtracking textbook{
        .solved = matches_are_final(instance_.problem) ? "if sum = target:"
                                                       : "if all are decided and sum matches:",
        .choose = "amount ← the next one, if any",
        .loop = "for amount in, then amount out:",
        .test = distinct ? "if sum is too large, or a repeat:" : "if sum would be too large:",
        .place = "decide so, and update sum",
        .take_back = "undo that decision"};
    replay::Backtracking bounds = textbook;
    bounds.choose = "amount ← the largest left, if any";
    bounds.test = distinct ? "if out of reach, or a repeat:" : "if target would be out of reach:";
    return {{"textbook", "Textbook", pseudo_code(textbook)},
            {"bounds", "Sorted, with bounds", pseudo_code(bounds)}};
  }

  [[nodiscard]] replay::Scene scene() const override {
    const Problem& problem = instance_.problem;
    require(problem.amounts.size() <= Amounts::kMaxReplayItems,
            "a replay can draw at most {} amounts, not {}", Amounts::kMaxReplayItems,
            problem.amounts.size());
    return {
        .title = fmt::format("Subset sum of {}", plural(problem.amounts.size(), "amount")),
        .rules = fmt::format("Choose one or more amounts, each at most once, that add up to {}.{}",
                             target_figure(problem),
                             problem.distinct ? " Equal amounts are not told apart." : ""),
        .ground = Cards(problem, instance_.amounts.labels).ground(),
        .key = Cards::key(),
        .tried = "decisions tried",
        .placed = "decisions made"};
  }

  [[nodiscard]] std::unique_ptr<replay::Model> model(int strategy) const override {
    return std::make_unique<SelectionModel>(instance_, strategy == 1);
  }

  [[nodiscard]] std::uint64_t moves_in_a_second() const override { return 5'000'000; }

 private:
  Instance instance_;
};

}  // namespace

replay::Lesson lesson(const Amounts& amounts, const Target& target) {
  return replay::Lesson(std::make_shared<SubsetSubject>(amounts, target));
}

}  // namespace queens::classics::subset_sum
