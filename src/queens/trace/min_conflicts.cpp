// Every line gets a queen at random. Then an attacked queen is picked, and moves within its line to
// a square that the fewest others attack. That can go round in circles, so after some moves the
// search starts afresh, and after some starts it gives up.
#include "queens/trace/min_conflicts.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <string>
#include <vector>

#include "base/random.hpp"
#include "queens/board/rules.hpp"
#include "queens/formats/write/faults.hpp"
#include "queens/formats/write/position.hpp"
#include "queens/trace/highlights.hpp"
#include "queens/trace/placer.hpp"

namespace queens::tracing {
namespace {

using replay::Step;

constexpr int kMovesPerQueen = 10;
constexpr int kStarts = 30;

/// A queen in each line.
class Arrangement {
 public:
  Arrangement(const Board& board, Line::Kind by)
      : board_(board), lanes_(lanes_of(board, by)), given_(board.size) {
    const Rules rules(board);
    for (Lane& lane : lanes_)
      std::erase_if(lane.squares, [&](Square square) { return rules.forbids(square); });
    for (const Square queen : board.queens) {
      const int index = line_through(board, queen, by).index;
      lanes_[index].squares = {queen};
      given_[index] = true;
    }
  }

  /// Each with the squares that its queen may stand on.
  [[nodiscard]] const std::vector<Lane>& lanes() const { return lanes_; }
  [[nodiscard]] const std::vector<Square>& queens() const { return queens_; }
  [[nodiscard]] bool is_given(int lane) const { return given_[lane]; }

  /// How many of the other lines' queens attack the square.
  [[nodiscard]] int conflicts(int lane, Square square) const {
    int count = 0;
    for (int other = 0; other < std::ssize(queens_); ++other)
      count += other != lane && attack(board_, queens_[other], square) ? 1 : 0;
    return count;
  }

  [[nodiscard]] int attacking_pairs() const {
    int ends = 0;
    for (int lane = 0; lane < std::ssize(queens_); ++lane) ends += conflicts(lane, queens_[lane]);
    return ends / 2;
  }

  void scatter(Random& random) {
    queens_.clear();
    for (const Lane& lane : lanes_)
      queens_.push_back(lane.squares[random.below(lane.squares.size())]);
  }

  /// Given queens never attack each other, so while any pair does, there is one to pick. The queen
  /// that has just moved has nowhere better to go, so she is picked only if there is no other.
  [[nodiscard]] int pick_attacked(int latest, Random& random) const {
    std::vector<int> attacked;
    for (int lane = 0; lane < std::ssize(queens_); ++lane) {
      if (!given_[lane] && conflicts(lane, queens_[lane]) > 0) attacked.push_back(lane);
    }
    if (attacked.size() > 1) std::erase(attacked, latest);
    return attacked[random.below(attacked.size())];
  }

  void move_to_fewest(int lane, Random& random) {
    std::vector<Square> best;
    int fewest = board_.size;
    for (const Square square : lanes_[lane].squares) {
      const int count = conflicts(lane, square);
      if (count < fewest) best.clear();
      fewest = std::min(fewest, count);
      if (count == fewest) best.push_back(square);
    }
    queens_[lane] = best[random.below(best.size())];
  }

 private:
  const Board& board_;
  std::vector<Lane> lanes_;
  std::vector<bool> given_;
  std::vector<Square> queens_;
};

/// A step's `move` is the line whose queen is picked, or at a start, how many starts came before.
class RepairDescriber : public replay::StepDescriber {
 public:
  RepairDescriber(const NamedBoard& named, const Arrangement& arrangement, const Square& from)
      : StepDescriber(named.notation.language),
        board_(named.board),
        notation_(named.notation),
        arrangement_(arrangement),
        from_(from) {}

  [[nodiscard]] std::string label(replay::Move /*move*/) const override { return {}; }
  [[nodiscard]] replay::Piece piece(replay::Move /*move*/) const override { return {}; }
  [[nodiscard]] std::string solution() const override {
    return replay::names_of(arrangement_.queens(), notation_);
  }
  [[nodiscard]] int faults() const override { return arrangement_.attacking_pairs(); }

  [[nodiscard]] replay::Words tell(const Step& step) const override {
    const Placeholder pairs("count", faults());
    switch (step.kind) {
      case Step::Kind::start:
        if (step.move > 0)
          return {say("lesson.repair.again"), say("lesson.repair.again_why", {pairs})};
        return {"", say("lesson.repair.start", {pairs})};
      case Step::Kind::survey:
        return {say("lesson.repair.pick", {{"square", notation_.name(from_)}}),
                say("lesson.repair.pick_why",
                    {{"line", notation_.name(arrangement_.lanes()[step.move].line)}})};
      case Step::Kind::repair: {
        const Square to = arrangement_.queens()[step.move];
        return {say(to == from_ ? "lesson.repair.stay" : "lesson.repair.move",
                    {{"square", notation_.name(to)}}),
                say("lesson.repair.move_why", {pairs})};
      }
      case Step::Kind::give_up:
        return {say("lesson.repair.give_up"), say("lesson.repair.give_up_why")};
      default:
        return {"", say("lesson.repair.solution")};
    }
  }

  [[nodiscard]] std::string remark(const Step& step) const override {
    if (step.kind == Step::Kind::give_up) return say("lesson.repair.text.give_up");
    const Placeholder pairs("count", faults());
    if (step.kind == Step::Kind::start)
      return say(step.move > 0 ? "lesson.repair.text.again" : "lesson.repair.text.start",
                 {{"squares", solution()}, pairs});
    if (step.kind == Step::Kind::survey) {
      return say("lesson.repair.text.pick",
                 {{"square", notation_.name(from_)},
                  {"line", notation_.name(arrangement_.lanes()[step.move].line)},
                  {"counts", fmt::to_string(fmt::join(counts(step.move, "-"), " "))}});
    }
    const Square to = arrangement_.queens()[step.move];
    return "  " + say(to == from_ ? "lesson.repair.text.stay" : "lesson.repair.text.move",
                      {{"square", notation_.name(to)}, pairs});
  }

  [[nodiscard]] std::string members(const Step& step) const override {
    if (step.kind == Step::Kind::give_up) return {};
    if (step.kind == Step::Kind::solution) return columns_member(arrangement_.queens());
    if (step.kind == Step::Kind::survey) {
      return fmt::format(R"("square":{},"conflicts":[{}])", replay::json_square(from_),
                         fmt::join(counts(step.move, "null"), ","));
    }
    if (step.kind == Step::Kind::repair) {
      return fmt::format(R"("from":{},"square":{},"pairs":{})", replay::json_square(from_),
                         replay::json_square(arrangement_.queens()[step.move]), faults());
    }
    return fmt::format(R"("queens":{},"pairs":{})", replay::json_squares(arrangement_.queens()),
                       faults());
  }

  [[nodiscard]] picture::Shapes highlight(const Step& step) const override {
    const bool picked = step.kind == Step::Kind::survey || step.kind == Step::Kind::repair;
    picture::Shapes marks;
    for (int lane = 0; lane < std::ssize(arrangement_.queens()); ++lane) {
      if (arrangement_.is_given(lane)) continue;
      const Square queen = arrangement_.queens()[lane];
      const bool attacked = arrangement_.conflicts(lane, queen) > 0;
      marks.push_back(formats::draw_queen(queen, attacked ? picture::kBad : picture::kInk));
      if (step.kind != Step::Kind::solution)
        number_squares(lane, picked && lane == step.move, marks);
    }
    if (step.kind == Step::Kind::solution) marks.push_back(solved_frame(board_.size));
    if (picked) marks.push_back(outlined(arrangement_.lanes()[step.move], picture::kFocus));
    if (step.kind == Step::Kind::repair) marks.push_back(framed(from_, picture::kFocus, true));
    return marks;
  }

 private:
  /// Along the whole line, with `blocked` where no queen may stand.
  [[nodiscard]] std::vector<std::string> counts(int lane, std::string_view blocked) const {
    const Lane& open = arrangement_.lanes()[lane];
    std::vector<std::string> counts(board_.size, std::string(blocked));
    for (const Square square : open.squares) {
      counts[open.line.kind == Line::Kind::row ? square.column : square.row] =
          fmt::to_string(arrangement_.conflicts(lane, square));
    }
    return counts;
  }

  void number_squares(int lane, bool picked, picture::Shapes& marks) const {
    constexpr int kLargestFullyNumbered = 12;
    if (!picked && board_.size > kLargestFullyNumbered) return;
    for (const Square square : arrangement_.lanes()[lane].squares) {
      const std::string count = fmt::to_string(arrangement_.conflicts(lane, square));
      const picture::Point centre = picture::centre_of(square);
      if (square == arrangement_.queens()[lane]) {
        marks.push_back(picture::text({centre.x, centre.y + 0.12}, count,
                                      {.size = 0.34, .colour = picture::kPaper, .bold = true}));
      } else if (picked) {
        marks.push_back(
            picture::text(centre, count, {.size = 0.55, .colour = picture::kFocus, .bold = true}));
      } else {
        marks.push_back(picture::text(centre, count, {.size = 0.32, .colour = picture::kQuiet}));
      }
    }
  }

  const Board& board_;
  const Notation& notation_;
  const Arrangement& arrangement_;
  const Square& from_;  // Where the picked queen stood.
};

}  // namespace

replay::Strategy min_conflicts_strategy(Line::Kind by, Language language) {
  using enum Step::Kind;
  const std::string line(formats::keyword(by));
  return {.name = name_of(Strategy::min_conflicts),
          .title = language.say("lesson.queens.min_conflicts"),
          .code = {{language.say("lesson.repair.code.starts", {{"times", kStarts}}), {start}},
                   {"  " + language.say("lesson.repair.code.scatter." + line), {start}},
                   {"  " + language.say("lesson.repair.code.moves", {{"times", kMovesPerQueen}}),
                    {survey}},
                   {"    " + language.say("lesson.repair.code.pick"), {survey}},
                   {"    " + language.say("lesson.repair.code.weigh." + line), {survey}},
                   {"    " + language.say("lesson.repair.code.move"), {repair}},
                   {"    " + language.say("lesson.repair.code.solved"), {repair, solution}},
                   {"      " + language.say("lesson.repair.code.report"), {solution}},
                   {language.say("lesson.repair.code.give_up"), {give_up}}},
          .local = true};
}

Result<replay::Work> min_conflicts(const NamedBoard& named, const LessonOptions& options,
                                   const replay::Listener& listen, const replay::Extent& extent,
                                   Budget& budget) {
  Arrangement arrangement(named.board, options.by);
  Square from;
  const RepairDescriber describer(named, arrangement, from);
  const bool has_room = std::ranges::none_of(arrangement.lanes(),
                                             [](const Lane& lane) { return lane.squares.empty(); });
  Random random(options.seed);
  replay::Work work;
  for (int start = 0; has_room && start < kStarts; ++start) {
    arrangement.scatter(random);
    listen(describer, {Step::Kind::start, start});
    int lane = -1;
    for (int move = 0; move < kMovesPerQueen * named.board.size && describer.faults() > 0; ++move) {
      if (work.placed == extent.placed || budget.exhausted_at_a_glance())
        return budget.result(false, work);
      lane = arrangement.pick_attacked(lane, random);
      const int weighed = static_cast<int>(arrangement.lanes()[lane].squares.size());
      from = arrangement.queens()[lane];
      listen(describer, {.kind = Step::Kind::survey, .move = lane, .weighed = weighed});
      arrangement.move_to_fewest(lane, random);
      listen(describer, {Step::Kind::repair, lane});
      work.tried += weighed;
      ++work.placed;
    }
    if (describer.faults() == 0) {
      listen(describer, {Step::Kind::solution});
      work.solutions = 1;
      return budget.result(true, work);
    }
  }
  listen(describer, {Step::Kind::give_up});
  return budget.result(true, work);
}

}  // namespace queens::tracing
